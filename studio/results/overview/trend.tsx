import type { Breakdown } from '#core/api/results-figures.ts'
import type { ReportPeriod } from '#core/results/dimensions.ts'
import { Note } from '../../kit/note.tsx'
import { month, shortDay, span } from '../parts/format.ts'
import { LineChart, type Point } from '../parts/line-chart.tsx'
import { currencyOf, type Metric } from '../parts/metrics.ts'
import { useView } from '../view/view.ts'

interface TrendProps {
  metric: Metric
  by: ReportPeriod
  now: Breakdown
  before: Breakdown | undefined
}

export function Trend({ metric, by, now, before }: TrendProps) {
  const { nameOf, status } = useView()
  const currency = currencyOf(now)
  // The weeks and months of two ranges are cut short at different places, so only days are set side by side.
  const earlier = by === 'day' ? before : undefined
  const points = now.rows.map((row, index): Point => {
    const other = earlier?.rows[index]
    const isUnfinished = index === now.rows.length - 1 && now.basis.to >= status.today
    return {
      label: (by === 'month' ? month : shortDay)(row.key ?? now.basis.from),
      value: metric.valueOf(row, currency),
      other: other && metric.valueOf(other, currency),
      isUnfinished,
      tip: (
        <>
          <span>
            {nameOf(by, row.key)}
            {isUnfinished && ', so far'}: <b>{metric.textOf(row)}</b>
          </span>
          {other && (
            <small>
              {nameOf(by, other.key)}: {metric.textOf(other)}
            </small>
          )}
        </>
      ),
    }
  })

  if (metric.moneyOf?.(now.total)?.total === null)
    return <Note title="Currencies can be drawn together once each has a rate." />
  if (points.every(({ value }) => value === null))
    return <Note title={`${metric.title} is not known for these days and filters.`} />
  return (
    <LineChart
      title={`${metric.title}, ${span(now.basis)}`}
      otherTitle={earlier && span(earlier.basis)}
      points={points}
      isWhole={metric.isWhole}
      tickOf={(value) => metric.tickOf(value, currency)}
    />
  )
}
