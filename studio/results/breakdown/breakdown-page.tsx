import type { Breakdown, Figures } from '#core/api/results-figures.ts'
import type { BreakdownBy } from '#core/api/results-routes.ts'
import { resultLimits } from '#core/api/results-routes.ts'
import { SmallButton } from '../../kit/small-button.tsx'
import { WithBar } from '../parts/bars.tsx'
import { Chooser, Segments } from '../parts/choices.tsx'
import { DataTable, type TableColumn } from '../parts/data-table.tsx'
import { ExportButton } from '../parts/export-button.tsx'
import { count, counted, money, percent, ratio } from '../parts/format.ts'
import { Plain } from '../parts/look.ts'
import { currencyOf, metrics, type MetricName } from '../parts/metrics.ts'
import { Panel } from '../parts/panel.tsx'
import { Report } from '../parts/report.tsx'
import { Tiles } from '../parts/tiles.tsx'
import { allBys, byTitles, isOfAds, isPeriod } from '../view/names.ts'
import { useChoice, useReport, useView } from '../view/view.ts'

type Line = Figures & { name: string; key?: string | null }

const columnSets = {
  Summary: ['per-visitor', 'conversion', 'buyers', 'revenue', 'refunded'],
  Stages: ['emails', 'paywalls', 'closing', 'buyers', 'conversion', 'offers'],
  Money: ['sales', 'refunds', 'revenue', 'per-visitor', 'per-buyer', 'renewals'],
} satisfies Record<string, MetricName[]>
type ColumnSet = keyof typeof columnSets
const setNames = Object.keys(columnSets) as ColumnSet[]

/** Where choosing a row leads. */
const within: Partial<Record<BreakdownBy, BreakdownBy>> = {
  source: 'campaign',
  campaign: 'adset',
  adset: 'ad',
  funnel: 'landing',
  region: 'language',
}

function SpendTiles({ total, unattributed, by }: Breakdown & { by: BreakdownBy }) {
  const notes: Partial<Record<MetricName, string>> = {
    spend: 'On the same days',
    cost: `Over all ${counted(total.buyers, 'buyer')}`,
    return: `${money(total.revenue)} of revenue so far`,
  }
  const tileOf = (name: MetricName) => ({
    ...metrics[name],
    value: metrics[name].textOf(total),
    note: notes[name],
  })
  const unknown = {
    title: 'Unattributed',
    help: `Visitors whose link named no ${isOfAds(by) ? byTitles[by].toLowerCase() : 'source'}.`,
    value: percent(ratio(unattributed.visitors, total.visitors)),
    note: `${counted(unattributed.visitors, 'visitor')}, ${money(unattributed.revenue)}`,
  }
  const rest: MetricName[] = total.spend ? ['spend', 'cost', 'return'] : ['visitors', 'conversion', 'revenue']
  return <Tiles tiles={[...rest.map(tileOf), unknown]} />
}

function BreakdownTable({ data, by, set }: { data: Breakdown; by: BreakdownBy; set: ColumnSet }) {
  const { nameOf, change } = useView()
  const { total, others } = data
  const next = within[by]
  const lines: Line[] = data.rows.map((row) => ({ ...row, name: nameOf(by, row.key) }))
  const most = Math.max(...lines.map(({ visitors }) => visitors))
  const hasSpend = data.can_split_spend && total.spend && set !== 'Stages'
  const names: MetricName[] = [
    ...columnSets[set],
    ...(hasSpend ? (['spend', 'cost', 'return'] as const) : []),
  ]

  const returnOf = (line: Line) => (
    <span data-trend={line.return_on_spend === null ? undefined : line.return_on_spend < 1 ? 'bad' : 'good'}>
      {metrics.return.textOf(line)}
    </span>
  )
  const columns: TableColumn<Line>[] = [
    {
      title: byTitles[by],
      cell: ({ name, key }) =>
        key === undefined || isPeriod(by) ? (
          name
        ) : (
          <Plain
            style={{ color: 'var(--card-link-color)' }}
            title="Show only these visitors"
            onClick={() => change({ [by]: [key], by: next ?? by })}
          >
            {name}
          </Plain>
        ),
    },
    {
      ...metrics.visitors,
      rank: ({ visitors }) => visitors,
      cell: ({ visitors, key }) => (
        <WithBar share={key === undefined ? null : ratio(visitors, most)}>{count(visitors)}</WithBar>
      ),
    },
    ...names.map((name) => ({
      ...metrics[name],
      cell: name === 'return' ? returnOf : metrics[name].textOf,
      rank: (line: Line) => metrics[name].valueOf(line, currencyOf(data)),
    })),
  ]
  return (
    <DataTable
      key={by}
      label={`By ${byTitles[by].toLowerCase()}`}
      columns={columns}
      items={isPeriod(by) ? lines.toReversed() : lines}
      totals={[
        ...(others ? [{ ...others, name: counted(others.count, 'other') }] : []),
        { ...total, name: 'Total' },
      ]}
    />
  )
}

export function BreakdownPage() {
  const { scope } = useView()
  const [by, setBy] = useChoice('by', allBys, 'source')
  const [set, setSet] = useChoice('columns', setNames, 'Summary')
  const [rows, setRows] = useChoice('rows', ['some', 'more'], 'some')
  const report = useReport('GET /admin/results/breakdown', {
    ...scope,
    by,
    limit: rows === 'more' ? resultLimits.rows : 100,
  })
  return (
    <Report from={report} lacks={({ total }) => total.visitors === 0 && !total.spend && 'visitors'}>
      {(data) => {
        const next = within[data.asked.by]
        const hints = [
          next && `Choose a row to split it by ${byTitles[next].toLowerCase()}.`,
          data.total.spend &&
            !data.can_split_spend &&
            'Ad spend is known by date, source, campaign, ad set and ad alone.',
        ]
        const actions = (
          <>
            <Chooser
              label="Break down by"
              values={allBys}
              value={by}
              titleOf={(each) => byTitles[each]}
              onChange={setBy}
            />
            <Segments label="Columns" values={setNames} value={set} titleOf={String} onChange={setSet} />
            <ExportButton table="breakdown" asked={data.asked} />
          </>
        )
        return (
          <>
            <SpendTiles {...data} by={data.asked.by} />
            <Panel
              title={`By ${byTitles[data.asked.by].toLowerCase()}`}
              hint={hints.filter(Boolean).join(' ')}
              actions={actions}
            >
              <BreakdownTable data={data} by={data.asked.by} set={set} />
            </Panel>
            {data.others && rows === 'some' && (
              <SmallButton
                text={`Show up to ${count(resultLimits.rows)} rows`}
                onClick={() => setRows('more')}
              />
            )}
          </>
        )
      }}
    </Report>
  )
}
