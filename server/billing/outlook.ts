import type { Cancellation } from '#core/api/billing-routes.ts'
import { graceEnd, periodStart } from '#core/billing/schedule.ts'
import { nextRenewalAmount, scheduleOf } from './lifecycle.ts'
import type { SubscriptionRow } from './tables.ts'

function nextChargeAt({ state, paidUntil, dueAt, needsNewCard, hasLastRenewal, isPaused }: SubscriptionRow) {
  if (isPaused) return null
  if (state === 'past_due') return needsNewCard ? null : dueAt
  return state === 'ended' || (state === 'cancelling' && !hasLastRenewal) ? null : paidUntil
}

export function nextCharge(subscription: SubscriptionRow): Cancellation['last_renewal'] {
  const at = nextChargeAt(subscription)
  const amount = nextRenewalAmount(subscription)
  return at && amount !== undefined ? { at: at.toISOString(), amount, currency: subscription.currency } : null
}

function ownAccessUntil(subscription: SubscriptionRow): Date {
  const { endedAt, hasLastRenewal, firstFailureAt, graceDays, period, paidUntil } = subscription
  if (endedAt) return endedAt
  if (hasLastRenewal) return periodStart(scheduleOf(subscription), period + 2)
  return firstFailureAt ? graceEnd(firstFailureAt, graceDays) : paidUntil
}

/** An add-on never outlasts a main subscription that is about to end. */
export function accessUntil(subscription: SubscriptionRow, parent: SubscriptionRow | undefined): Date {
  const own = ownAccessUntil(subscription)
  const limit = parent?.state === 'cancelling' ? ownAccessUntil(parent) : own
  return own < limit ? own : limit
}
