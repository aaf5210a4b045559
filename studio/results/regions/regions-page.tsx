import type { Breakdown } from '#core/api/results-figures.ts'
import { BarList } from '../parts/bars.tsx'
import { DataTable, type TableColumn } from '../parts/data-table.tsx'
import { ExportButton } from '../parts/export-button.tsx'
import { amounts, count } from '../parts/format.ts'
import { colours, Columns, tint } from '../parts/look.ts'
import { currencyOf, metrics, type Metric, type MetricName } from '../parts/metrics.ts'
import { Panel } from '../parts/panel.tsx'
import { Report } from '../parts/report.tsx'
import { useReport, useView } from '../view/view.ts'

type Region = Breakdown['rows'][number]
type Line = Pick<Metric, 'title' | 'textOf'> & { best?: Region }

/** With fewer, a region would lead by luck too often to be marked. */
const fewestBuyers = 20
const contests: MetricName[] = [
  'emails',
  'paywalls',
  'closing',
  'conversion',
  'offers',
  'refunded',
  'per-visitor',
  'per-buyer',
]

function ranked(data: Breakdown, { valueOf, isLowerBetter }: Metric): Region[] {
  const scoreOf = (row: Region) =>
    (valueOf(row, currencyOf(data)) ?? -Number.MAX_VALUE) * (isLowerBetter ? -1 : 1)
  return data.rows.toSorted((one, other) => scoreOf(other) - scoreOf(one))
}

function SideBySide({ data }: { data: Breakdown }) {
  const { nameOf } = useView()
  function contest(name: MetricName): Line {
    const metric = metrics[name]
    const entrants = ranked(data, metric).filter(({ buyers }) => buyers >= fewestBuyers)
    const values = entrants.map((row) => metric.valueOf(row, currencyOf(data)))
    const hasBest = values.length > 1 && !values.includes(null) && values[0] !== values[1]
    return { ...metric, best: hasBest ? entrants[0] : undefined }
  }
  const lines: Line[] = [
    metrics.visitors,
    metrics.buyers,
    ...contests.map(contest),
    metrics.revenue,
    { title: 'Revenue as paid', textOf: ({ revenue }) => amounts(revenue.amounts) },
  ]
  const even = { whiteSpace: 'normal', width: `${70 / (data.rows.length + 1)}%` } as const
  const columns: TableColumn<Line>[] = [
    { title: 'Figure', cell: ({ title }) => title },
    ...data.rows.map((row) => ({
      title: nameOf('region', row.key),
      cell: ({ textOf, best }: Line) =>
        best === row ? <b title="The best of these">{textOf(row)}</b> : textOf(row),
      style: ({ best }: Line) => ({
        ...even,
        background: best === row ? tint(colours.good, 0.16) : undefined,
      }),
    })),
    {
      title: 'All regions',
      cell: (line) => line !== lines.at(-1) && <b>{line.textOf(data.total)}</b>,
      style: () => even,
    },
  ]
  return <DataTable label="Regions side by side" columns={columns} items={lines} />
}

export function RegionsPage() {
  const { scope, nameOf } = useView()
  const report = useReport('GET /admin/results/breakdown', { ...scope, by: 'region' as const })
  return (
    <Report from={report} lacks={({ total }) => total.visitors === 0 && 'visitors'}>
      {(data) => (
        <>
          <Columns $least={340}>
            {[metrics['per-visitor'], metrics.conversion].map((metric) => (
              <Panel key={metric.title} title={metric.title}>
                <BarList
                  headings={['', 'Visitors', '']}
                  bars={ranked(data, metric)
                    .slice(0, 10)
                    .map((row) => ({
                      name: nameOf('region', row.key),
                      size: metric.valueOf(row, currencyOf(data)),
                      figures: [count(row.visitors), metric.textOf(row)],
                    }))}
                />
              </Panel>
            ))}
          </Columns>
          <Panel
            title="Side by side"
            hint={`By the region that each funnel sells in. Green is the best among regions with ${fewestBuyers} buyers or more.`}
            actions={<ExportButton table="breakdown" asked={data.asked} />}
          >
            <SideBySide data={data} />
          </Panel>
        </>
      )}
    </Report>
  )
}
