import { Badge } from '@sanity/ui'
import type { ExperimentResults } from '#core/api/results-figures.ts'
import type { Measure } from '#core/statistics/lift.ts'
import type { Verdict } from '#core/statistics/verdict.ts'
import { DataTable, type TableColumn } from '../parts/data-table.tsx'
import { amount, count, nothing, percent, ratio } from '../parts/format.ts'
import { LiftRange } from './lift-range.tsx'

export type Experiment = ExperimentResults['experiments'][number]
type Line = Experiment['arms'][number] & { index: number }

export function ArmTable({
  experiment: { arms, currency },
  verdict,
}: {
  experiment: Experiment
  verdict: Verdict
}) {
  const everyone = arms.reduce((sum, { visitors }) => sum + visitors, 0)
  const ends = verdict.comparisons
    .flatMap(({ conversion, revenue }) => [conversion, revenue])
    .flatMap((lift) => (lift ? [-lift.low, lift.high] : []))
  const reach = Math.min(1, Math.max(0.1, ...ends) * 1.1)
  const liftColumn = (measure: Measure, title: string): TableColumn<Line> => ({
    title,
    help: 'Against the control. The bar is the range that holds the true figure, and the line is no change.',
    cell: ({ index }) =>
      index > 0 && (
        <LiftRange
          lift={verdict.comparisons[index]?.[measure]}
          reach={reach}
          isTrusted={verdict.outcome !== 'split-off'}
        />
      ),
  })
  const columns: TableColumn<Line>[] = [
    {
      title: 'Arm',
      cell: ({ title, index }) => (
        <>
          {title} {index === 0 && <small>· control</small>}{' '}
          {verdict.outcome === 'winner' && verdict.arm === index && <Badge tone="positive">Winner</Badge>}
        </>
      ),
    },
    {
      title: 'Visitors',
      cell: ({ visitors }) => (
        <>
          {count(visitors)} <small>{percent(ratio(visitors, everyone), 0)}</small>
        </>
      ),
    },
    { title: 'Buyers', cell: ({ buyers }) => count(buyers) },
    { title: 'Conversion', cell: ({ buyers, visitors }) => percent(ratio(buyers, visitors), 2) },
    liftColumn('conversion', 'Lift in conversion'),
    {
      title: 'Revenue per visitor',
      cell: ({ revenue_sum, visitors }) =>
        currency && visitors > 0 ? amount({ amount: revenue_sum / visitors, currency }) : nothing,
    },
    liftColumn('revenue', 'Lift in revenue'),
  ]
  return <DataTable label="Arms" columns={columns} items={arms.map((arm, index) => ({ ...arm, index }))} />
}
