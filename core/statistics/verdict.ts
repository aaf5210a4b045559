import { growthToSettle, liftOf, type Lift } from './lift.ts'
import { periodsOf, type Period, type RunningTally } from './periods.ts'
import { isSplitOff, type ArmSplit } from './split.ts'

/** The chance that any range of an experiment ever misses the truth, on either measure. */
const errorRate = 0.05

/** Arms that are known to be closer than this count as level. */
export const negligibleLift = 0.05

/** An entry of `GET /admin/results/experiments` is one. The control is the first arm. */
export interface Evidence {
  arms: ArmSplit[]
  days: { arms: RunningTally[] }[]
  /** Null when revenue cannot be added up for want of a rate. */
  currency: string | null
  /** More buyers then say nothing about which arm earns more. */
  changesPrices?: boolean
}

export interface Comparison {
  conversion?: Lift
  revenue?: Lift
}

/** Arms are named by their index. */
type Finding =
  | { outcome: 'split-off' | 'too-early' | 'level' }
  /** `rivals` also beat the control or may yet, and have not been told apart from the winner. */
  | { outcome: 'winner'; arm: number; rivals: number[] }
  /** The arm's conversion is settled, but what it earns is not. */
  | { outcome: 'mixed'; arm: number }
  | { outcome: 'undecided'; arm: number; visitorsToGo?: number }

export type Verdict = Finding & {
  /** Each arm against the control. The control's own is empty. */
  comparisons: Comparison[]
  isSplitChecked: boolean
  isByPeriod: boolean
}

/** Bonferroni, over both measures and every pair of arms. */
const errorRateOfEach = (arms: number) => errorRate / (arms * (arms - 1))

function compare({ arms, currency }: Evidence, periods: Period[], base: number, arm: number): Comparison {
  const pair = { base, arm, errorRate: errorRateOfEach(arms.length) }
  return {
    conversion: liftOf(periods, { ...pair, measure: 'conversion' }),
    revenue: currency ? liftOf(periods, { ...pair, measure: 'revenue' }) : undefined,
  }
}

export const isSettled = (lift: Lift | undefined): boolean => !!lift && (lift.low > 0 || lift.high < 0)

/** 1 if the arm beats its base, -1 if it loses. Conversion is known sooner, but revenue has the last word. */
function standingOf({ conversion, revenue }: Comparison, { changesPrices }: Evidence): number {
  if (revenue && isSettled(revenue)) return Math.sign(revenue.estimate)
  if (!conversion || !isSettled(conversion) || changesPrices) return 0
  return conversion.estimate * (revenue?.estimate ?? 0) < 0 ? 0 : Math.sign(conversion.estimate)
}

function findingOf(evidence: Evidence, periods: Period[], comparisons: Comparison[]): Finding {
  const challengers = comparisons
    .map((comparison, arm) => ({
      arm,
      ...comparison,
      lift: comparison.revenue ?? comparison.conversion,
      standing: standingOf(comparison, evidence),
    }))
    .filter(({ arm }) => arm > 0 && evidence.arms[arm]?.visitors)
    .toSorted((one, other) => (other.lift?.estimate ?? -2) - (one.lift?.estimate ?? -2))
  if (!challengers.some(({ lift }) => lift)) return { outcome: 'too-early' }

  const open = challengers.filter(({ standing }) => standing >= 0)
  const [leader] = open
  if (!leader) return { outcome: 'winner', arm: 0, rivals: [] }
  const winner = open.find(({ standing }) => standing > 0)?.arm
  if (winner !== undefined) {
    const isRival = (arm: number) =>
      arm !== winner && standingOf(compare(evidence, periods, arm, winner), evidence) <= 0
    return { outcome: 'winner', arm: winner, rivals: open.map(({ arm }) => arm).filter(isRival) }
  }

  const isLevel = (lift?: Lift) => lift && lift.low > -negligibleLift && lift.high < negligibleLift
  if (open.every(({ revenue }) => isLevel(revenue))) return { outcome: 'level' }
  if (isSettled(leader.conversion)) return { outcome: 'mixed', arm: leader.arm }

  const everyone = evidence.arms.reduce((sum, { visitors }) => sum + visitors, 0)
  const isAligned = (leader.conversion?.estimate ?? 0) * (leader.lift?.estimate ?? 0) > 0
  const times = Math.min(
    ...[leader.revenue, isAligned && !evidence.changesPrices ? leader.conversion : undefined].map(
      (lift) => (lift && growthToSettle(lift, errorRateOfEach(evidence.arms.length))) ?? Infinity,
    ),
  )
  const visitorsToGo = Number.isFinite(times) ? Math.ceil(everyone * (times - 1)) : undefined
  return { outcome: 'undecided', arm: leader.arm, visitorsToGo }
}

/** What an experiment shows so far. It may be asked after every visitor, and acted on at any time. */
export function judge(evidence: Evidence): Verdict {
  const periods = periodsOf(evidence.days.map(({ arms }) => arms))
  const comparisons = evidence.arms.map((_, arm) => (arm > 0 ? compare(evidence, periods, 0, arm) : {}))
  const isOff = isSplitOff(evidence.arms)
  const finding: Finding = isOff ? { outcome: 'split-off' } : findingOf(evidence, periods, comparisons)
  return { ...finding, comparisons, isSplitChecked: isOff !== undefined, isByPeriod: periods.length > 1 }
}
