import { and, eq, gt } from 'drizzle-orm'
import { cancelAtOnce, stopRenewals } from '../cancellation.ts'
import { endSubscription } from '../lifecycle.ts'
import { liveAddOns, readSubscription, type Work } from '../records.ts'
import { type Order, orders, type SubscriptionRow } from '../tables.ts'

/** The subscription that an order paid for, and whether it paid for the period that is running. */
async function boughtBy(
  { tx }: Work,
  order: Order,
): Promise<{ subscription: SubscriptionRow; isCurrent: boolean } | undefined> {
  const { subscriptionId, kind, productId, sequence } = order
  if (!subscriptionId) return undefined
  const laterOnes = and(
    eq(orders.subscriptionId, subscriptionId),
    eq(orders.kind, kind),
    eq(orders.productId, productId),
    eq(orders.status, 'paid'),
    gt(orders.sequence, sequence),
  )
  const isLatest = (await tx.$count(orders, laterOnes)) === 0
  if (kind === 'recurring-upsell') {
    // Its first order names the main subscription. A later one means that this add-on ended and was bought anew.
    const addOn = (await liveAddOns(tx, subscriptionId)).find((each) => each.productId === productId)
    return addOn && isLatest ? { subscription: addOn, isCurrent: addOn.period === 0 } : undefined
  }
  const subscription = await readSubscription(tx, subscriptionId)
  return { subscription, isCurrent: kind === 'renewal' ? isLatest : subscription.period === 0 }
}

/**
 * Takes back what an order bought, now that its money is gone, and says whether that ended a subscription.
 * A refund for an earlier period takes nothing. A dispute lost over one leaves the paid time and stops
 * renewals, since the next would be disputed too.
 */
export async function revoke(work: Work, order: Order, reason: 'refunded' | 'disputed'): Promise<boolean> {
  await work.tx
    .update(orders)
    .set({ revokedAt: order.revokedAt ?? work.now })
    .where(eq(orders.id, order.id))
  const bought = await boughtBy(work, order)
  if (!bought || bought.subscription.state === 'ended') return false
  const { subscription, isCurrent } = bought
  if (reason === 'disputed') await (isCurrent ? cancelAtOnce : stopRenewals)(work, subscription, { reason })
  // The refund's own mail says that the plan has ended.
  else if (isCurrent) await endSubscription(work, subscription)
  return isCurrent
}
