import type { ExperimentResults } from '#core/api/results-figures.ts'
import type { Measure } from '#core/statistics/lift.ts'
import type { Verdict } from '#core/statistics/verdict.ts'
import { DataTable, type TableColumn } from '../parts/data-table.tsx'
import { amount, counted, nothing, percent, ratio } from '../parts/format.ts'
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
  const reach = Math.min(2, Math.max(0.1, ...ends) * 1.1)
  const measured = (measure: Measure, title: string, textOf: (line: Line) => string): TableColumn<Line> => ({
    title,
    help: 'The lift is against the control. The bar is the range that very likely holds the true lift, and the line is no change.',
    style: () => ({ width: '35%' }),
    cell: (line) => (
      <LiftRange
        figure={textOf(line)}
        lift={verdict.comparisons[line.index]?.[measure]}
        reach={reach}
        isTrusted={verdict.outcome !== 'split-off'}
      />
    ),
  })
  const columns: TableColumn<Line>[] = [
    {
      title: 'Arm',
      cell: ({ title, index, visitors, buyers }) => (
        <div style={{ maxWidth: '24vw' }}>
          {title} {index === 0 && <small>· control</small>}{' '}
          {verdict.outcome === 'winner' && verdict.arm === index && <b data-trend="good">·&nbsp;Winner</b>}
          <br />
          <small>
            {counted(visitors, 'visitor')} ({percent(ratio(visitors, everyone), 0)}),{' '}
            {counted(buyers, 'buyer')}
          </small>
        </div>
      ),
    },
    measured('revenue', 'Revenue per visitor', ({ revenue_sum, visitors }) =>
      currency && visitors > 0 ? amount({ amount: revenue_sum / visitors, currency }) : nothing,
    ),
    measured('conversion', 'Conversion', ({ buyers, visitors }) => percent(ratio(buyers, visitors), 2)),
  ]
  return <DataTable label="Arms" columns={columns} items={arms.map((arm, index) => ({ ...arm, index }))} />
}
