import { and, desc, eq, gt, sql } from 'drizzle-orm'
import type { Receipt } from '#core/api/billing-routes.ts'
import { taxShare } from '#core/billing/tax.ts'
import type { AppContext } from '../context.ts'
import { attempts, type Order, orders, refunds } from './tables.ts'

const mostReceiptsListed = 200

/** Not the order's sequence number, which would tell every buyer how much is sold. */
export const receiptNumber = ({ id }: Order): string => id.slice(0, 13).toUpperCase()

export async function receiptsOf({ db, settings }: AppContext, accountId: string): Promise<Receipt[]> {
  const refundedSoFar = db
    .select({ total: sql`coalesce(sum(${refunds.amount}), 0)` })
    .from(refunds)
    .where(and(eq(refunds.attemptId, attempts.id), eq(refunds.status, 'succeeded')))
  const payments = await db
    .select({ order: orders, attempt: attempts, refunded: sql`(${refundedSoFar})`.mapWith(Number) })
    .from(orders)
    .innerJoin(attempts, eq(attempts.orderId, orders.id))
    .where(
      and(
        eq(orders.accountId, accountId),
        eq(orders.mode, settings.mode),
        gt(orders.amount, 0),
        eq(attempts.status, 'succeeded'),
        eq(attempts.isSurplus, false),
      ),
    )
    .orderBy(desc(orders.paidAt), desc(orders.sequence))
    .limit(mostReceiptsListed)
  return payments.map(({ order, refunded, attempt: { method, brand, last4 } }) => ({
    order_id: order.id,
    number: receiptNumber(order),
    at: (order.paidAt ?? order.createdAt).toISOString(),
    product_name: order.terms.productName,
    amount: order.amount,
    currency: order.currency,
    tax_rate: order.terms.taxRate,
    tax_amount: taxShare(order.amount, order.terms.taxRate),
    refunded_amount: refunded,
    seller: order.terms.seller,
    paid_with: { method, brand, last4 },
  }))
}
