import { and, eq } from 'drizzle-orm'
import type { Cancellation } from '#core/api/billing-routes.ts'
import { ApiError } from '#core/api/errors.ts'
import { announceAccess } from '../hand-over/announce-access.ts'
import { endSubscription, isRenewing, nextRenewalAmount, paidState } from './lifecycle.ts'
import { mailCancellation } from './mails.ts'
import { accessUntil, nextCharge } from './outlook.ts'
import {
  isUuid,
  liveAddOns,
  liveSubscription,
  ofBuyer,
  readSubscription,
  updateSubscription,
  type Work,
} from './records.ts'
import { type SubscriptionRow, subscriptions } from './tables.ts'
import { hour, later } from './waits.ts'

export interface Reason {
  reason?: string
  comment?: string
}

export async function ownSubscription({ context, tx, buyer }: Work, id: string): Promise<SubscriptionRow> {
  const isTheirs = and(eq(subscriptions.id, id), ofBuyer(context, buyer.id))
  const [subscription] = isUuid(id) ? await tx.select().from(subscriptions).where(isTheirs) : []
  if (!subscription) throw new ApiError('validationFailed', 'id names no subscription of this account.')
  return subscription
}

const isCancelled = ({ state }: SubscriptionRow) => state === 'cancelling' || state === 'ended'

/** What cancelling now would change. The preview and the real thing share it, so they cannot disagree. */
async function changesOnCancelling(
  work: Work,
  subscription: SubscriptionRow,
  noticeHours = subscription.terms.cancellationNoticeHours,
): Promise<Partial<SubscriptionRow>> {
  const { now } = work
  const { id, state, paidUntil } = subscription
  if (isCancelled(subscription)) return {}
  if (await isRenewing(work, id)) return { state: 'cancelling', cancelledAt: now, hasLastRenewal: true }
  if (state === 'past_due') return { state: 'ended', cancelledAt: now, endedAt: now }
  const isLate = noticeHours > 0 && later(now, noticeHours * hour) > paidUntil
  const isHeld = subscription.isPaused || subscription.dueAt === null
  const hasLastRenewal = isLate && !isHeld && nextRenewalAmount(subscription) !== undefined
  return { state: 'cancelling', cancelledAt: now, hasLastRenewal, dueAt: paidUntil }
}

const describeWith = (cancelled: SubscriptionRow, parent?: SubscriptionRow): Cancellation => ({
  id: cancelled.id,
  product_name: cancelled.terms.productName,
  access_until: accessUntil(cancelled, parent).toISOString(),
  last_renewal: nextCharge(cancelled),
})

const describe = async ({ tx }: Work, cancelled: SubscriptionRow) =>
  describeWith(cancelled, cancelled.parentId ? await readSubscription(tx, cancelled.parentId) : undefined)

async function store(work: Work, id: string, changes: Partial<SubscriptionRow>): Promise<SubscriptionRow> {
  const changed = await updateSubscription(work.tx, id, changes)
  return changed.state === 'ended' ? endSubscription(work, changed) : changed
}

async function confirm(work: Work, cancelled: SubscriptionRow): Promise<Cancellation> {
  const cancellation = await describe(work, cancelled)
  await mailCancellation(work, cancelled.terms, cancellation)
  await announceAccess(work.context, work.tx, work.buyer.id)
  return cancellation
}

/** An add-on that is cancelled in its own right must not come back with the main subscription. */
async function keepCancelled({ tx }: Work, { id, cancelledWithParent }: SubscriptionRow): Promise<void> {
  if (cancelledWithParent) await updateSubscription(tx, id, { cancelledWithParent: false })
}

export const previewCancellation = async (work: Work, subscription: SubscriptionRow): Promise<Cancellation> =>
  describe(work, { ...subscription, ...(await changesOnCancelling(work, subscription)) })

/** Add-ons go with the main subscription, and the notice rule gives them no last renewal. */
export async function cancel(
  work: Work,
  subscription: SubscriptionRow,
  why: Reason = {},
  noticeHours?: number,
): Promise<Cancellation> {
  await keepCancelled(work, subscription)
  if (isCancelled(subscription)) return describe(work, subscription)
  for (const addOn of await liveAddOns(work.tx, subscription.id)) {
    if (isCancelled(addOn)) continue
    await store(work, addOn.id, { ...(await changesOnCancelling(work, addOn, 0)), cancelledWithParent: true })
  }
  const cancelled = await store(work, subscription.id, {
    ...(await changesOnCancelling(work, subscription, noticeHours)),
    cancelReason: why.reason,
    cancelComment: why.comment,
  })
  return confirm(work, cancelled)
}

/** Asks no notice, and so also drops a last renewal that has not begun. */
export async function stopRenewals(
  work: Work,
  subscription: SubscriptionRow,
  why: Reason,
): Promise<Cancellation> {
  if (!isCancelled(subscription)) return cancel(work, subscription, why, 0)
  await keepCancelled(work, subscription)
  const { id, hasLastRenewal, paidUntil } = subscription
  if (!hasLastRenewal || (await isRenewing(work, id))) return describe(work, subscription)
  return confirm(work, await store(work, id, { hasLastRenewal: false, dueAt: paidUntil }))
}

/** Access ends now. A renewal under way is refunded if it succeeds. */
export async function cancelAtOnce(
  work: Work,
  subscription: SubscriptionRow,
  why: Reason,
): Promise<Cancellation> {
  if (subscription.state === 'ended') return describe(work, subscription)
  const ended = await store(work, subscription.id, {
    state: 'ended',
    cancelledAt: subscription.cancelledAt ?? work.now,
    cancelReason: why.reason,
    cancelComment: why.comment,
  })
  return confirm(work, ended)
}

export async function previewCancellingAll(work: Work): Promise<Cancellation[]> {
  const main = await liveSubscription(work.context, work.tx, work.buyer.id)
  if (!main) return []
  const parent = { ...main, ...(await changesOnCancelling(work, main)) }
  const previews = [await describe(work, parent)]
  for (const addOn of await liveAddOns(work.tx, main.id)) {
    const ownChanges = await changesOnCancelling(work, addOn, 0)
    const changes = parent.state === 'ended' ? { state: parent.state, endedAt: parent.endedAt } : ownChanges
    previews.push(describeWith({ ...addOn, ...changes }, parent))
  }
  return previews
}

export async function cancelAll(work: Work, why?: Reason): Promise<Cancellation[]> {
  const cancellations = await previewCancellingAll(work)
  const main = await liveSubscription(work.context, work.tx, work.buyer.id)
  if (main) await cancel(work, main, why)
  return cancellations
}

async function restore(work: Work, { id, terms, period, firstFailureAt }: SubscriptionRow): Promise<void> {
  await updateSubscription(work.tx, id, {
    state: firstFailureAt ? 'past_due' : paidState(terms.phases, period),
    cancelledAt: null,
    cancelledWithParent: false,
    cancelReason: null,
    cancelComment: null,
    hasLastRenewal: false,
  })
}

export async function undoCancellation(work: Work, subscription: SubscriptionRow): Promise<void> {
  if (subscription.state === 'ended') throw new ApiError('operationLocked', 'This subscription has ended.')
  if (subscription.state !== 'cancelling') return
  if (subscription.parentId && isCancelled(await readSubscription(work.tx, subscription.parentId))) {
    throw new ApiError('operationLocked', 'An add-on cannot go on while the main subscription is cancelled.')
  }
  await restore(work, subscription)
  for (const addOn of await liveAddOns(work.tx, subscription.id)) {
    if (addOn.cancelledWithParent) await restore(work, addOn)
  }
  await announceAccess(work.context, work.tx, work.buyer.id)
}
