import type { Breakdown } from '#core/api/results-figures.ts'
import { periods } from '#core/results/dimensions.ts'
import { Chooser, Segments } from '../parts/choices.tsx'
import { ExportButton } from '../parts/export-button.tsx'
import { change, span } from '../parts/format.ts'
import { Columns } from '../parts/look.ts'
import { currencyOf, metricNames, metrics, type MetricName } from '../parts/metrics.ts'
import { Panel } from '../parts/panel.tsx'
import { Report } from '../parts/report.tsx'
import { Tiles } from '../parts/tiles.tsx'
import { byTitles } from '../view/names.ts'
import { daysBefore, lengthOf } from '../view/ranges.ts'
import { useChoice, useReport, useView } from '../view/view.ts'
import { Leaders } from './leaders.tsx'
import { SaleFunnel } from './sale-funnel.tsx'
import { Takings } from './takings.tsx'
import { Trend } from './trend.tsx'

function changeSince(before: Breakdown | undefined, now: Breakdown, name: MetricName) {
  const { valueOf, textOf, isLowerBetter, ripens } = metrics[name]
  const [was, is] = [before && valueOf(before.total, currencyOf(now)), valueOf(now.total, currencyOf(now))]
  if (!before || !was || was < 0 || is === null) return undefined
  // Earlier visitors have had longer to renew, so a fall in what ripens is no bad sign yet.
  const trend =
    Math.abs(is / was - 1) < 0.01 || (ripens && is < was)
      ? undefined
      : is > was !== Boolean(isLowerBetter)
        ? 'good'
        : 'bad'
  return (
    <>
      <b data-trend={trend}>{change(is / was - 1)}</b> from {textOf(before.total)}
    </>
  )
}

export function OverviewPage() {
  const { scope } = useView()
  const days = lengthOf(scope)
  const [by, setBy] = useChoice('by', periods, days > 400 ? 'month' : days > 92 ? 'week' : 'day')
  const [shown, setShown] = useChoice('metric', metricNames, 'visitors')
  const report = useReport('GET /admin/results/breakdown', { ...scope, by })
  const earlier = useReport('GET /admin/results/breakdown', { ...scope, ...daysBefore(scope), by })
  const before = report.isStale || earlier.isStale || !earlier.data?.total.visitors ? undefined : earlier.data

  return (
    <Report from={report} lacks={({ total }) => total.visitors === 0 && 'visitors'}>
      {(now) => {
        const keyFigures: MetricName[] = ['visitors', 'buyers', 'conversion', 'revenue', 'per-visitor']
        const tiles = [...keyFigures, now.total.spend ? ('return' as const) : ('refunded' as const)].map(
          (name) => ({
            title: metrics[name].title,
            help: metrics[name].help,
            value: metrics[name].textOf(now.total),
            note: changeSince(before, now, name),
            isChosen: name === shown,
            onChoose: () => setShown(name),
          }),
        )
        const { help, ripens } = metrics[shown]
        const actions = (
          <>
            <Chooser
              label="Figure"
              values={metricNames}
              value={shown}
              titleOf={(name) => metrics[name].title}
              onChange={setShown}
            />
            <Segments
              label="Period"
              values={periods}
              value={by}
              titleOf={(each) => byTitles[each]}
              onChange={setBy}
            />
            <ExportButton table="breakdown" asked={now.asked} />
          </>
        )
        return (
          <>
            <Tiles tiles={tiles} />
            {before && (
              <small style={{ marginTop: -8 }}>
                Compared with {span(before.basis)}, whose buyers have had longer to renew.
              </small>
            )}
            <Panel
              title="Trend"
              hint={help + (ripens ? ' Recent days have had less time to grow.' : '')}
              actions={actions}
            >
              <Trend metric={metrics[shown]} by={now.asked.by} now={now} before={before} />
            </Panel>
            <Columns $least={420}>
              <SaleFunnel total={now.total} />
              <Takings total={now.total} />
            </Columns>
            <Columns $least={320}>
              <Leaders by="funnel" title="Funnels" />
              <Leaders by="source" title="Sources" />
              <Leaders by="region" title="Regions" />
            </Columns>
          </>
        )
      }}
    </Report>
  )
}
