import { and, eq } from 'drizzle-orm'
import type { AppContext } from '../context.ts'
import { announceAccess } from '../hand-over/announce-access.ts'
import { commitCharge, type CommittedCharge, sendCharge } from './attempts.ts'
import { endUnpaid, renewalDeclined } from './dunning.ts'
import { endSubscription, isRenewing, nextRenewalAmount } from './lifecycle.ts'
import {
  findSavedMethod,
  only,
  readSubscription,
  updateSubscription,
  withBuyer,
  type Work,
} from './records.ts'
import { orders, type SubscriptionRow } from './tables.ts'

async function renewalOrder({ tx, now }: Work, subscription: SubscriptionRow, amount: number) {
  const { id: subscriptionId, accountId, mode, productId, currency, terms } = subscription
  const period = subscription.period + 1
  const [earlier] = await tx
    .select()
    .from(orders)
    .where(and(eq(orders.subscriptionId, subscriptionId), eq(orders.period, period)))
  const order = { subscriptionId, period, accountId, mode, productId, amount, currency, terms }
  return (
    earlier ??
    only(
      await tx
        .insert(orders)
        .values({ ...order, kind: 'renewal', createdAt: now })
        .returning(),
    )
  )
}

async function waitsForParent({ tx }: Work, { parentId }: SubscriptionRow): Promise<boolean> {
  return parentId !== null && (await readSubscription(tx, parentId)).state === 'past_due'
}

async function takeNextStep(work: Work, subscription: SubscriptionRow): Promise<CommittedCharge | void> {
  // From here on, whatever happens next sets the next due time.
  await updateSubscription(work.tx, subscription.id, { dueAt: null })
  if (await isRenewing(work, subscription.id)) return

  const amount = nextRenewalAmount(subscription)
  const { state, hasLastRenewal, isPaused } = subscription
  if (amount === undefined || (state === 'cancelling' && (!hasLastRenewal || isPaused))) {
    await endSubscription(work, subscription)
    return
  }
  if (await waitsForParent(work, subscription)) return
  if (subscription.needsNewCard) return endUnpaid(work, subscription)
  if (isPaused) return

  const order = await renewalOrder(work, subscription, amount)
  const saved = await findSavedMethod(work.tx, subscription.savedMethodId)
  // Some payments leave no token. The buyer is asked for a card, as when a token has gone bad.
  if (!saved) return renewalDeclined(work, subscription, { order, code: '5.02', savedMethodId: null })
  return commitCharge(work, order, saved, state === 'past_due' ? 'retry' : 'renewal')
}

/** Renews, retries or ends a subscription, if that is still due once its buyer is locked. */
export async function advanceSubscription(
  context: AppContext,
  due: { id: string; accountId: string },
): Promise<void> {
  const charge = await withBuyer(context, due.accountId, async (work) => {
    const subscription = await readSubscription(work.tx, due.id)
    if (!subscription.dueAt || subscription.dueAt > work.now) return undefined
    const committed = await takeNextStep(work, subscription)
    if (!committed) await announceAccess(context, work.tx, due.accountId)
    return committed
  })
  if (charge) await sendCharge(context, charge)
}
