import { eq } from 'drizzle-orm'
import { attempts, orders, type SubscriptionRow, subscriptions } from '#server/billing/tables.ts'
import type { Database } from '#server/database/database.ts'
import { type BankPayment, moneyLeft } from '../bank.ts'
import type { World } from '../world.ts'
import { periodHolding, type Span } from './calendar.ts'

/** A request in the bank's books, with what it was for. Our tables only say which subscription that is. */
export interface Charge {
  payment: BankPayment
  productId: string
  isRenewal: boolean
  /** When we decided to ask for it. */
  at: number
  /** The bank took the money, and some of it never went back. */
  isKept: boolean
  /** For a one-time product, whether the account shows it. */
  isOwned: boolean
  subscription?: SubscriptionRow
  period?: Span
}

export const describe = ({ payment, productId, at }: Charge): string =>
  `${payment.request.payer.email}: ${payment.amount} for ${productId} at ${new Date(at).toISOString()} (${payment.providerId}, ${payment.status})`

/** Whether all of it went back at some time, even if a bank then returned it to us. */
export const wasTakenBack = ({ amount, refunds, disputes }: BankPayment): boolean =>
  disputes.some(({ wasLost }) => wasLost) ||
  refunds.reduce((sum, each) => sum + (each.paidAt ? each.amount : 0), 0) >= amount

export async function readCharges({ bank, plans, promises }: World, db: Database) {
  const rows = await db
    .select({
      id: attempts.id,
      createdAt: attempts.createdAt,
      isSurplus: attempts.isSurplus,
      order: {
        kind: orders.kind,
        productId: orders.productId,
        subscriptionId: orders.subscriptionId,
        paidAt: orders.paidAt,
        revokedAt: orders.revokedAt,
      },
    })
    .from(attempts)
    .innerJoin(orders, eq(orders.id, attempts.orderId))
  const ours = new Map(rows.map((row) => [row.id, row]))
  const all = await db.select().from(subscriptions).orderBy(subscriptions.sequence)
  const byId = new Map(all.map((row) => [row.id, row]))
  const addOns = new Map(all.map((row) => [`${row.parentId} ${row.startedAt.getTime()}`, row]))
  const grants = Map.groupBy(promises.freeDays, (grant) => grant.subscriptionId)

  const charges = bank.payments.flatMap((payment): Charge[] => {
    const attempt = ours.get(payment.request.id)
    if (!attempt) throw new Error(`The bank was sent ${payment.request.id}, which was never committed.`)
    const { kind, productId, subscriptionId, paidAt, revokedAt } = attempt.order
    if (kind === 'card-change') return []
    const isRenewal = kind === 'renewal'
    const isKept = payment.status === 'succeeded' && moneyLeft(payment) > 0
    const hasBought = payment.status === 'succeeded' && !attempt.isSurplus && paidAt !== null
    const named =
      kind === 'recurring-upsell'
        ? addOns.get(`${subscriptionId} ${paidAt?.getTime()}`)
        : byId.get(subscriptionId ?? '')
    const subscription = isRenewal || hasBought ? named : undefined
    const at = attempt.createdAt.getTime()
    const charge = { payment, productId, isRenewal, at, isKept, isOwned: hasBought && !revokedAt }
    const phases = plans.phasesOf(productId)
    if (!subscription || !phases) return [charge]
    const startedAt = subscription.startedAt.getTime()
    const restartAt = grants.get(subscription.id)?.findLast((grant) => grant.at < at)?.until
    const period = isRenewal
      ? periodHolding(at, phases, startedAt, restartAt)
      : periodHolding(startedAt, phases, startedAt)
    return [{ ...charge, subscription, period }]
  })
  return { charges, subscriptions: byId }
}
