import { useMemo } from 'react'
import type { Measure } from '#core/statistics/lift.ts'
import { judge } from '#core/statistics/verdict.ts'
import { change, day, shortDay } from '../parts/format.ts'
import { LineChart, type Point } from '../parts/line-chart.tsx'
import type { Experiment } from './arm-table.tsx'
import { liftText, rangeText } from './lift-range.tsx'

const measures: [Measure, string][] = [
  ['revenue', 'revenue per visitor'],
  ['conversion', 'conversion'],
]
const mostPoints = 120

/** A chart for each arm and measure: the lift among those who had arrived by each day. */
export function LiftHistory({ experiment }: { experiment: Experiment }) {
  const looks = useMemo(() => {
    const { days } = experiment
    const stride = Math.ceil(days.length / mostPoints)
    return days.flatMap(({ date }, index) =>
      (days.length - 1 - index) % stride === 0
        ? [{ date, ...judge({ ...experiment, days: days.slice(0, index + 1) }) }]
        : [],
    )
  }, [experiment])

  return experiment.arms.flatMap(({ key, title }, arm) =>
    measures.map(([measure, name]) => {
      const latest = looks.at(-1)?.comparisons[arm]?.[measure]
      if (!latest) return null
      // The first days' ranges are endless, so the scale follows the latest.
      const reach = [0.1, 0.2, 0.5, 1].find((each) => each >= 1.4 * Math.max(-latest.low, latest.high)) ?? 2
      const within = (value: number) => Math.min(2 * reach, value)
      const points = looks.map(({ date, comparisons }): Point => {
        const lift = comparisons[arm]?.[measure]
        return {
          label: shortDay(date),
          value: lift ? within(lift.estimate) : null,
          band: lift ? [within(lift.low), within(lift.high)] : null,
          tip: `${day(date)}: ${lift ? `${liftText(lift)} (${rangeText(lift)})` : 'too few buyers'}`,
        }
      })
      return (
        <LineChart
          key={key + measure}
          title={`“${title}”, lift in ${name}`}
          bandTitle="Range"
          mark={{ value: 0, title: 'No change' }}
          height={220}
          points={points}
          ticks={[-1, -0.5, 0, 0.5, 1].map((part) => part * reach).filter((tick) => tick >= -1)}
          tickOf={(value) => change(value).replace('.0', '')}
        />
      )
    }),
  )
}
