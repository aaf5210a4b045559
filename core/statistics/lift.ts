import type { ArmTally } from '../api/results-figures.ts'
import { noVisitors, type Period } from './periods.ts'

// docs/verdicts.md gives the formulas.

export type Measure = 'conversion' | 'revenue'

/** How much better an arm does than another: 0.2 is 20% better. The least is -1, and there is no most. */
export interface Lift {
  estimate: number
  low: number
  high: number
  /** One over the variance of the lift. It grows in step with the visitors. */
  information: number
}

/** The size of lift that is found soonest. It changes how long a test takes, never how often it errs. */
const typicalLift = 0.15

/** With fewer in the two arms together, the normal approximation is poor and the range says nothing. */
export const fewestBuyers = 20

/** Robbins' normal mixture: the standard errors that noise stays within at every look at once. */
export function boundary(information: number, errorRate: number): number {
  const weight = information * typicalLift ** 2
  return Math.sqrt((1 + 1 / weight) * (Math.log1p(weight) - 2 * Math.log(errorRate)))
}

interface Sample {
  size: number
  sum: number
  squares: number
}

const sampleOf = (tally: ArmTally, measure: Measure): Sample =>
  measure === 'conversion'
    ? { size: tally.visitors, sum: tally.buyers, squares: tally.buyers }
    : { size: tally.visitors, sum: tally.revenue_sum, squares: tally.revenue_sum_of_squares }

const total = <Item>(items: Item[], of: (item: Item) => number) =>
  items.reduce((sum, item) => sum + of(item), 0)

function average(samples: (Sample & { weight: number })[]) {
  // Lost disputes can leave an arm a little below nothing, where a ratio has no meaning.
  const mean = Math.max(
    0,
    total(samples, ({ weight, sum, size }) => (weight * sum) / size),
  )
  const spreadOf = ({ size, sum, squares }: Sample) =>
    Math.max(0, (squares - 2 * mean * sum) / size + mean ** 2)
  return {
    mean,
    spread: total(samples, (each) => each.weight * spreadOf(each)),
    variance: total(samples, (each) => (each.weight ** 2 * spreadOf(each)) / each.size),
  }
}

/** The ratios r ≥ 0 for which a·r² − 2b·r + c ≤ 0. */
function ratiosWithin(a: number, b: number, c: number) {
  const reach = b + Math.sqrt(Math.max(0, b ** 2 - a * c))
  return { low: c > 0 ? c / reach : 0, high: a > 0 ? reach / a : Infinity }
}

interface Pair {
  /** Indexes of the arms. */
  base: number
  arm: number
  measure: Measure
  /** The chance that the range ever misses the true lift. */
  errorRate: number
}

/** Undefined while there is too little to go on. */
export function liftOf(periods: Period[], { base, arm, measure, errorRate }: Pair): Lift | undefined {
  const shared = periods
    .map((period) => [period[base] ?? noVisitors, period[arm] ?? noVisitors] as const)
    .filter(([one, other]) => one.visitors > 0 && other.visitors > 0)
  if (total(shared, ([one, other]) => one.buyers + other.buyers) < fewestBuyers) return undefined

  // Mantel–Haenszel weights: both arms are averaged over the same mix of periods.
  const sizeOf = ([one, other]: (typeof shared)[number]) => 1 / (1 / one.visitors + 1 / other.visitors)
  const size = total(shared, sizeOf)
  const strata = shared.map((pair) => {
    const weight = sizeOf(pair) / size
    return { a: { ...sampleOf(pair[0], measure), weight }, b: { ...sampleOf(pair[1], measure), weight } }
  })
  const a = average(strata.map((each) => each.a))
  const b = average(strata.map((each) => each.b))
  const both = average(
    strata.map(({ a: one, b: other }) => ({
      weight: one.weight,
      size: one.size + other.size,
      sum: one.sum + other.sum,
      squares: one.squares + other.squares,
    })),
  )
  if (a.mean + b.mean === 0 || both.mean === 0 || both.spread === 0) return undefined

  const pooledVariance = both.spread / size
  const information = both.mean ** 2 / pooledVariance
  const z2 = boundary(information, errorRate) ** 2
  // A small arm that has had no large order yet understates its own variance, and the pooled one
  // understates that of a small arm with higher prices. So the range covers both.
  const pooled = ratiosWithin(a.mean ** 2, a.mean * b.mean + (z2 * pooledVariance) / 2, b.mean ** 2)
  const separate = ratiosWithin(a.mean ** 2 - z2 * a.variance, a.mean * b.mean, b.mean ** 2 - z2 * b.variance)
  return {
    estimate: b.mean / a.mean - 1,
    low: Math.min(pooled.low, separate.low) - 1,
    high: Math.max(pooled.high, separate.high) - 1,
    information,
  }
}

/** How many times today's visitors would settle a lift that stayed as it is. Undefined beyond a hundred. */
export function growthToSettle({ estimate, information }: Lift, errorRate: number): number | undefined {
  const gap = Math.abs(estimate / (1 + estimate / 2))
  for (let times = 1.1; times <= 100; times *= 1.1)
    if (gap * Math.sqrt(times * information) > boundary(times * information, errorRate)) return times
  return undefined
}
