import { ApiError } from '#core/api/errors.ts'
import { daysAfter } from '#core/billing/schedule.ts'
import { announceAccess } from '../hand-over/announce-access.ts'
import { isRenewing, paidState, wakeAddOns } from './lifecycle.ts'
import { updateSubscription, type Work } from './records.ts'
import type { SubscriptionRow } from './tables.ts'

/**
 * Moves the next renewal, and the anchor with it. Where the paid time has run out they count from now, and a
 * failed renewal is put off until they end. A cancelled subscription stays so, without its last renewal.
 */
export async function addFreeDays(
  work: Work,
  subscription: SubscriptionRow,
  days: number,
): Promise<SubscriptionRow> {
  const { id, state, period, terms } = subscription
  if (state === 'ended') throw new ApiError('operationLocked', 'This subscription has ended.')
  if (await isRenewing(work, id)) {
    throw new ApiError('operationLocked', 'A renewal is under way. Try again once it has an outcome.')
  }
  const paidUntil = daysAfter(subscription.paidUntil > work.now ? subscription.paidUntil : work.now, days)
  const extended = await updateSubscription(work.tx, id, {
    state: state === 'cancelling' ? state : paidState(terms.phases, period),
    anchor: paidUntil,
    anchorPeriod: period + 1,
    paidUntil,
    dueAt: paidUntil,
    firstFailureAt: null,
    needsNewCard: false,
    hasLastRenewal: false,
  })
  await wakeAddOns(work, id)
  await announceAccess(work.context, work.tx, work.buyer.id)
  return extended
}
