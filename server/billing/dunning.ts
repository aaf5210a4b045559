import { cardErrorFor } from '#core/billing/card-errors.ts'
import { graceEnd, nextRetry } from '#core/billing/schedule.ts'
import { endSubscription } from './lifecycle.ts'
import { mailEndedUnpaid, mailFailedPayment } from './mails.ts'
import { updateSubscription, type Work } from './records.ts'
import type { Order, SubscriptionRow } from './tables.ts'

export async function endUnpaid(work: Work, subscription: SubscriptionRow): Promise<void> {
  await endSubscription(work, subscription)
  await mailEndedUnpaid(work, subscription)
}

/** `savedMethodId` is the card that was tried, which the buyer may have replaced since. */
export async function renewalDeclined(
  work: Work,
  subscription: SubscriptionRow,
  decline: { order: Order; code: string; savedMethodId: string | null },
): Promise<void> {
  const { tx, now } = work
  if (subscription.state === 'cancelling') {
    await endSubscription(work, subscription)
    return
  }
  const firstFailureAt = subscription.firstFailureAt ?? now
  const { graceDays } = subscription.firstFailureAt ? subscription : work.context.settings.billing
  const pastDue = { state: 'past_due', firstFailureAt, graceDays } as const
  if (decline.savedMethodId !== subscription.savedMethodId) {
    await updateSubscription(tx, subscription.id, { ...pastDue, dueAt: now })
    return
  }
  const retryAt = nextRetry(firstFailureAt, now, graceDays)
  if (!retryAt) return endUnpaid(work, subscription)

  const needsNewCard = cardErrorFor(decline.code).hard
  const accessUntil = graceEnd(firstFailureAt, graceDays)
  const dueAt = needsNewCard ? accessUntil : retryAt
  await updateSubscription(tx, subscription.id, { ...pastDue, needsNewCard, dueAt })
  await mailFailedPayment(work, decline.order, accessUntil)
}
