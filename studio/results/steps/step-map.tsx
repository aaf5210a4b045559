import { styled } from 'styled-components'
import useSWRImmutable from 'swr/immutable'
import type { StepResults } from '#core/api/results-figures.ts'
import type { ResultStatus } from '#core/api/results-routes.ts'
import type { Parts } from '#core/model/compiled.ts'
import { slotsOf } from '#core/quiz/conditions.ts'
import { nodeIdOf, type FlowEdge, type FlowNode } from '../../content/flow-map/flow-graph.ts'
import { FlowMap } from '../../content/flow-map/flow-map.tsx'
import { Loaded } from '../../kit/loaded.tsx'
import { count, counted, percent, ratio } from '../parts/format.ts'
import { useReport, useView } from '../view/view.ts'
import { TrafficNode, type Traffic } from './traffic-node.tsx'

type Funnel = ResultStatus['funnels'][number]
type MapParts = Pick<Parts, 'quiz' | 'sale'>

const Spread = styled.div`
  overflow-x: auto;
  section {
    flex: 1 0 auto;
  }
  [data-canvas] {
    margin: 0 auto;
  }
`

async function partsAt(address: string): Promise<MapParts> {
  async function read<Name extends keyof MapParts>(name: Name): Promise<MapParts[Name]> {
    const response = await fetch(`${address}/${name}`).catch(() => undefined)
    if (!response?.ok) throw new Error('The funnel cannot be loaded. Check your connection and try again.')
    const { data }: { data: MapParts[Name] } = await response.json()
    return data
  }
  const [quiz, sale] = await Promise.all([read('quiz'), read('sale')])
  return { quiz, sale }
}

function MapOf({ funnel, parts, results }: { funnel: Funnel; parts: MapParts; results: StepResults }) {
  const { scope } = useView()
  const filter = { ...scope.filter, funnel: [funnel.id] }
  const sale = useReport('GET /admin/results/breakdown', { ...scope, filter, by: 'funnel' })
  const total = sale.isStale ? undefined : sale.data?.total
  const steps = new Map(results.steps.map((step) => [step.id, step]))
  const stepIds = new Map(slotsOf(parts.quiz.quiz).map(({ step }, index) => [nodeIdOf({ index }), step.id]))
  const drawn = new Set(stepIds.values())
  const undrawn = results.steps.filter(({ id, views }) => views > 0 && !drawn.has(id))

  function trafficAt(node: FlowNode): Traffic | undefined {
    if (node.kind === 'landing') return { views: results.visitors }
    if (node.kind === 'paywall')
      return total && { views: total.paywalls, left: total.paywalls - total.checkouts }
    if (node.kind === 'checkout')
      return total && { views: total.checkouts, left: total.checkouts - total.buyers }
    return node.kind === 'step' ? (steps.get(node.step.id) ?? { views: 0 }) : undefined
  }

  function shareAlong({ from, to }: FlowEdge): string | undefined {
    const leaving = results.edges.filter((edge) => edge.from === stepIds.get(from))
    if (leaving.length === 0 || !stepIds.has(to)) return undefined
    const along = leaving.find((edge) => edge.to === stepIds.get(to))?.visitors ?? 0
    return percent(
      ratio(
        along,
        leaving.reduce((sum, { visitors }) => sum + visitors, 0),
      ),
      0,
    )
  }

  return (
    <>
      <Spread>
        <FlowMap
          parts={parts}
          screenHeight={72}
          noteOn={shareAlong}
          renderScreen={(node) => (
            <TrafficNode title={node.title} traffic={trafficAt(node)} everyone={results.visitors} />
          )}
        />
      </Spread>
      <small>
        The map is of the live version. The redder a screen, the more of its viewers left, and its bar is the
        share of all {count(results.visitors)} visitors who saw it.
        {undrawn.length > 0 &&
          ` The table also has ${counted(undrawn.length, 'step')} from another version or an experiment.`}
      </small>
    </>
  )
}

export function StepMap({ funnel, results }: { funnel: Funnel; results: StepResults }) {
  const { data, error, mutate } = useSWRImmutable<MapParts, Error>(
    `/api/content/${funnel.version}/${funnel.language}`,
    partsAt,
  )
  return (
    <Loaded from={{ data, fault: error?.message, reload: () => void mutate() }}>
      {(parts) => <MapOf funnel={funnel} parts={parts} results={results} />}
    </Loaded>
  )
}
