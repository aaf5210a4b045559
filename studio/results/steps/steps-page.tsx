import type { ReactNode } from 'react'
import type { StepResults } from '#core/api/results-figures.ts'
import { Segments } from '../parts/choices.tsx'
import { ExportButton } from '../parts/export-button.tsx'
import { count, counted, percent, ratio, seconds } from '../parts/format.ts'
import { OneFunnel } from '../parts/one-funnel.tsx'
import { Panel } from '../parts/panel.tsx'
import { Report } from '../parts/report.tsx'
import { Tiles, type Tile } from '../parts/tiles.tsx'
import { useChoice, useReport, useView } from '../view/view.ts'
import { StepCurve } from './step-curve.tsx'
import { StepMap } from './step-map.tsx'
import { StepTable } from './step-table.tsx'

function tilesOf({ visitors, steps, edges }: StepResults): Tile[] {
  const sum = (counts: number[]) => counts.reduce((all, each) => all + each, 0)
  const finished = sum(edges.map((edge) => (edge.to === null ? edge.visitors : 0)))
  const started = finished + sum(steps.slice(1).map(({ left }) => left))
  // The first step is on the landing, and nearly always loses the most.
  const [leak] = steps.slice(1).toSorted((one, other) => other.left - one.left)
  const [slowest] = steps.toSorted((one, other) => (other.median_seconds ?? 0) - (one.median_seconds ?? 0))
  return [
    {
      title: 'Got past the first step',
      value: percent(ratio(started, visitors)),
      note: `${count(started)} of ${counted(visitors, 'visitor')}`,
    },
    {
      title: 'Finished the quiz',
      value: percent(ratio(finished, visitors)),
      note: `${count(finished)} reached the paywall`,
    },
    {
      title: 'Most lost at a later step',
      value: count(leak?.left ?? 0),
      note: Boolean(leak?.left) && leak?.title,
    },
    {
      title: 'Slowest step',
      value: seconds(slowest?.median_seconds ?? null),
      note: Boolean(slowest?.median_seconds) && slowest?.title,
    },
  ]
}

function Steps({ funnel, chooser }: { funnel: string; chooser: ReactNode }) {
  const { scope, status, nameOf } = useView()
  const [shown, setShown] = useChoice('show', ['map', 'table'], 'map')
  const report = useReport('GET /admin/results/steps', { ...scope, funnel })
  return (
    <Report from={report} lacks={({ visitors }) => visitors === 0 && 'visitors'}>
      {(data) => {
        const live = status.funnels.find(({ id }) => id === data.asked.funnel)
        const actions = (
          <>
            {chooser}
            {live && (
              <Segments
                label="Show as"
                values={['map', 'table']}
                value={shown}
                titleOf={(each) => (each === 'map' ? 'Map' : 'Table')}
                onChange={setShown}
              />
            )}
            <ExportButton table="steps" asked={data.asked} />
          </>
        )
        const hint = `Drop-off counts only those who saw a step, so taking another branch is no loss. Times are medians.${data.is_health_related ? ' This funnel is about health: its conditional steps are known only for visitors who consented.' : ''}`
        return (
          <>
            <Tiles tiles={tilesOf(data)} />
            <Panel title={`Steps of ${nameOf('funnel', data.asked.funnel)}`} hint={hint} actions={actions}>
              <StepCurve results={data} />
              {live && shown === 'map' ? (
                <StepMap funnel={live} results={data} />
              ) : (
                <StepTable results={data} />
              )}
            </Panel>
          </>
        )
      }}
    </Report>
  )
}

export const StepsPage = () => (
  <OneFunnel>{(funnel, chooser) => <Steps funnel={funnel} chooser={chooser} />}</OneFunnel>
)
