import type { ArmTally } from '../api/results-figures.ts'

/** An arm's running totals, with the visitors that the weights should have sent it, if those are known. */
export type RunningTally = ArmTally & { expected_visitors?: number | null }

/** The visitors who arrived under one set of weights, by arm. */
export type Period = ArmTally[]

export const noVisitors: ArmTally = { visitors: 0, buyers: 0, revenue_sum: 0, revenue_sum_of_squares: 0 }

const between = (before: RunningTally[], after: RunningTally[]): Period =>
  after.map((tally, arm) => {
    const earlier = before[arm] ?? noVisitors
    return {
      visitors: tally.visitors - earlier.visitors,
      buyers: tally.buyers - earlier.buyers,
      revenue_sum: tally.revenue_sum - earlier.revenue_sum,
      revenue_sum_of_squares: tally.revenue_sum_of_squares - earlier.revenue_sum_of_squares,
    }
  })

/** NaN where the weights are unknown, which equals no other day's. */
function sharesBetween(before: RunningTally[], after: RunningTally[]): number[] {
  const due = after.map(
    (tally, arm) => (tally.expected_visitors ?? NaN) - (before[arm]?.expected_visitors ?? 0),
  )
  const all = due.reduce((sum, each) => sum + each, 0)
  return due.map((each) => each / all)
}

/**
 * Cuts running totals wherever the weights changed. Otherwise an arm that was turned up just before
 * a good week would get the credit for that week.
 */
export function periodsOf(days: RunningTally[][]): Period[] {
  const ends: RunningTally[][] = []
  let shares: number[] = []
  for (const day of days) {
    const before = ends.at(-1) ?? []
    if (day.every(({ visitors }, arm) => visitors === (before[arm]?.visitors ?? 0))) continue
    const today = sharesBetween(before, day)
    if (today.every((share, arm) => Math.abs(share - (shares[arm] ?? NaN)) < 1e-6)) ends.pop()
    ends.push(day)
    shares = today
  }
  return ends.map((end, index) => between(ends[index - 1] ?? [], end))
}
