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
  if (decline.savedMethodId !== subscription.savedMethodId) {
    await updateSubscription(tx, subscription.id, { state: 'past_due', firstFailureAt, dueAt: now })
    return
  }
  const retryAt = nextRetry(firstFailureAt, now)
  if (!retryAt) return endUnpaid(work, subscription)

  const needsNewCard = cardErrorFor(decline.code).hard
  const dueAt = needsNewCard ? graceEnd(firstFailureAt) : retryAt
  await updateSubscription(tx, subscription.id, { state: 'past_due', firstFailureAt, needsNewCard, dueAt })
  await mailFailedPayment(work, decline.order, graceEnd(firstFailureAt))
}
