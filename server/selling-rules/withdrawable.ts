import { and, desc, eq, inArray, or } from 'drizzle-orm'
import { daysAfter } from '#core/billing/schedule.ts'
import { withdrawalDays } from '#core/selling-rules/rules.ts'
import { balanceOf } from '../billing/money-back/balance.ts'
import { type Payment, selectPayments, type Work } from '../billing/records.ts'
import { attempts, type Order, orders, type SubscriptionRow, subscriptions } from '../billing/tables.ts'

export interface Withdrawable {
  order: Order
  /** The one that the order began, unless it has ended. */
  subscription: SubscriptionRow | undefined
  payments: (Payment & { refundable: number })[]
}

/** The period runs to the end of its last day where the buyer lives, which one more day always covers. */
function isInTime({ terms }: Pick<Order, 'terms'>, boughtAt: Date | null, askedAt: Date): boolean {
  const days = withdrawalDays(terms)
  return days > 0 && boughtAt !== null && askedAt < daysAfter(boughtAt, days + 1)
}

async function begunBy({ tx }: Work, { kind, subscriptionId, productId, paidAt }: Order) {
  if (!subscriptionId || !paidAt) return undefined
  const isAddOn = and(
    eq(subscriptions.parentId, subscriptionId),
    eq(subscriptions.productId, productId),
    eq(subscriptions.startedAt, paidAt),
  )
  const [subscription] = await tx
    .select()
    .from(subscriptions)
    .where(kind === 'subscription' ? eq(subscriptions.id, subscriptionId) : isAddOn)
    .orderBy(desc(subscriptions.sequence))
  return subscription
}

async function describe(work: Work, order: Order): Promise<Withdrawable> {
  const subscription = await begunBy(work, order)
  const isRenewal =
    subscription && and(eq(orders.subscriptionId, subscription.id), eq(orders.kind, 'renewal'))
  const paid = await selectPayments(work.tx).where(
    and(
      or(eq(orders.id, order.id), isRenewal),
      eq(attempts.status, 'succeeded'),
      eq(attempts.isSurplus, false),
    ),
  )
  const payments = []
  for (const payment of paid) {
    const { refundable } = await balanceOf(work.tx, payment)
    if (refundable > 0) payments.push({ ...payment, refundable })
  }
  return { order, subscription: subscription?.state === 'ended' ? undefined : subscription, payments }
}

/** What is in time and still has access to end or money to return. An add-on goes with its subscription. */
export async function withdrawables(work: Work, askedAt: Date): Promise<Withdrawable[]> {
  const placed = await work.tx
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.accountId, work.buyer.id),
        eq(orders.mode, work.context.settings.mode),
        eq(orders.status, 'paid'),
        inArray(orders.kind, ['subscription', 'recurring-upsell', 'one-time']),
      ),
    )
    .orderBy(orders.sequence)
  const inTime = placed.filter((order) => isInTime(order, order.paidAt, askedAt))
  const goesAlong = ({ subscriptionId }: Order) =>
    inTime.some((main) => main.kind === 'subscription' && main.subscriptionId === subscriptionId)
  const found = []
  for (const order of placed) {
    if (inTime.includes(order) || goesAlong(order)) found.push(await describe(work, order))
  }
  return found.filter(({ subscription, payments }) => subscription || payments.length > 0)
}
