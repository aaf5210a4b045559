import { disputeClosesAfterDays, disputeOpensAfterDays } from '#core/billing/test-cards.ts'
import { day, later } from '../../waits.ts'
import type { DisputeReport } from '../provider.ts'
import type { SandboxCard, SandboxPaymentRow } from './tables.ts'

const outcomes: Partial<Record<SandboxCard['behaviour'], 'won' | 'lost'>> = {
  disputeWon: 'won',
  disputeLost: 'lost',
}

/** Undefined for a card whose holder disputes nothing. */
export const disputeOpensAt = (card: SandboxCard | null, paidAt: Date): Date | undefined =>
  card && outcomes[card.behaviour] ? later(paidAt, disputeOpensAfterDays * day) : undefined

/** Two test cards dispute what was paid in the form, less its refunds, at fixed times after. */
export function disputesOf(
  payment: SandboxPaymentRow,
  refunds: { amount: number; at: Date }[],
  now: Date,
): DisputeReport[] {
  const { id, card, decidedAt, currency } = payment
  const outcome = card && outcomes[card.behaviour]
  const opensAt = decidedAt && disputeOpensAt(card, decidedAt)
  if (!outcome || !opensAt || now < opensAt) return []
  const amount = refunds.reduce(
    (left, refund) => left - (refund.at < opensAt ? refund.amount : 0),
    payment.amount,
  )
  const status = now < later(opensAt, disputeClosesAfterDays * day) ? 'open' : outcome
  return amount > 0 ? [{ providerId: `dispute-${id}`, amount, currency, status, reason: 'unrecognised' }] : []
}
