export interface Share {
  bad: number
  total: number
}

export interface JumpRule {
  /** The share assumed with no history, and how many cases that guess weighs. */
  prior: { share: number; weight: number }
  fewestBad: number
  /** The least share that is worth waking someone for. */
  alarmingAbove(usual: number): number
  /** Chance alone does this at most once in e to the power of it. */
  surprise: number
}

export const usualShare = ({ bad, total }: Share, { prior }: JumpRule): number =>
  (bad + prior.share * prior.weight) / (total + prior.weight)

const term = (seen: number, usual: number) => (seen > 0 ? seen * Math.log(seen / usual) : 0)

/** Both large and beyond chance. The Chernoff bound holds for the few cases of a small shop, where a z-score does not. */
export function hasJumped({ bad, total }: Share, usual: number, rule: JumpRule): boolean {
  const seen = bad / total
  if (bad < rule.fewestBad || seen < rule.alarmingAbove(usual)) return false
  return total * (term(seen, usual) + term(1 - seen, 1 - usual)) >= rule.surprise
}

/** Nearer the usual share than the alarming one, so that a share on the threshold does not flap. */
export const hasSettled = ({ bad, total }: Share, usual: number, rule: JumpRule): boolean =>
  total > 0 && bad / total <= (usual + rule.alarmingAbove(usual)) / 2

export const declineRule: JumpRule = {
  prior: { share: 0.2, weight: 20 },
  fewestBad: 5,
  alarmingAbove: (usual) => usual + Math.min(0.15, (1 - usual) / 2),
  surprise: 10,
}

export const disputeRule: JumpRule = {
  prior: { share: 0.003, weight: 500 },
  fewestBad: 3,
  alarmingAbove: (usual) => usual * 2,
  surprise: 6,
}
