import type { StepResults } from '#core/api/results-figures.ts'
import { count, percent } from '../parts/format.ts'
import { LineChart, type Point } from '../parts/line-chart.tsx'

/** Counted from those who left and not from views, which dip on a branch without anyone being lost. */
export function StepCurve({ results: { steps, visitors } }: { results: StepResults }) {
  const points = steps.map(({ title, left }, index): Point => {
    const staying = steps.slice(0, index + 1).reduce((rest, step) => rest - step.left, visitors)
    const tip = (
      <>
        <span style={{ maxWidth: '14rem' }}>
          {index + 1}. {title}
        </span>
        <small>
          {count(left)} left here, and <b>{percent(staying / visitors)}</b> remain
        </small>
      </>
    )
    return { label: String(index + 1), value: staying / visitors, tip }
  })
  return (
    <LineChart
      title="Visitors who remain after each step"
      height={150}
      points={[{ label: 'Start', value: 1, tip: `${count(visitors)} arrived` }, ...points]}
      ticks={[0, 0.5, 1]}
      tickOf={(value) => percent(value, 0)}
    />
  )
}
