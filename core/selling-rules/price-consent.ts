import { daysAfter, phaseOf, type Phases } from '../billing/schedule.ts'

/** A buyer's yes to the price of the phase that `period` lies in. */
export interface PriceConsent {
  period: number
  /** Minor units. */
  amount: number
  at: string
}

interface Consenting {
  terms: { phases: Phases }
  /** The latest period paid for, and its end. */
  period: number
  paidUntil: Date
  priceConsents: PriceConsent[]
}

const freshDays = 30

/** A consent that is given any earlier does not count. */
export const consentOpensAt = (paidUntil: Date): Date => daysAfter(paidUntil, -freshDays)

/** The next period is at a price that may not be charged until the buyer agrees. */
export function lacksConsent({ terms: { phases }, period, paidUntil, priceConsents }: Consenting): boolean {
  const next = phaseOf(phases, period + 1)
  if (!next.needsConsent) return false
  const consent = priceConsents.findLast((each) => phaseOf(phases, each.period) === next)
  if (!consent) return true
  return next !== phaseOf(phases, period) && new Date(consent.at) < consentOpensAt(paidUntil)
}
