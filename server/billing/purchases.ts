import { and, desc, eq, isNull } from 'drizzle-orm'
import type { Product, Subscription } from '#core/api/billing-routes.ts'
import type { AppContext } from '../context.ts'
import type { Queryable } from '../database/database.ts'
import { rightsIn } from '../selling-rules/rights.ts'
import { accessUntil, nextCharge } from './outlook.ts'
import { ofBuyer } from './records.ts'
import { orders, savedMethods, subscriptions } from './tables.ts'

/** Main subscriptions before add-ons, and each newest first. */
export async function subscriptionsOf(context: AppContext, accountId: string): Promise<Subscription[]> {
  const rows = await context.db
    .select({ row: subscriptions, saved: savedMethods })
    .from(subscriptions)
    .leftJoin(savedMethods, eq(savedMethods.id, subscriptions.savedMethodId))
    .where(ofBuyer(context, accountId))
    .orderBy(desc(subscriptions.sequence))
  const described = rows.map(({ row, saved }): Subscription => {
    const parent = rows.find((each) => each.row.id === row.parentId)?.row
    const charge = nextCharge(row)
    return {
      id: row.id,
      type: row.parentId ? 'recurring-upsell' : 'subscription',
      status: row.state === 'ended' ? 'ended' : 'active',
      state: row.state,
      next_charge_at: charge?.at ?? null,
      next_charge_amount: charge?.amount ?? null,
      currency: row.currency,
      started_at: row.startedAt.toISOString(),
      cancelled_at: row.cancelledAt?.toISOString() ?? null,
      access_until: accessUntil(row, parent).toISOString(),
      product: { id: row.productId, name: row.terms.productName },
      disclosure: row.terms.disclosure,
      paid_with: saved && { method: saved.method, brand: saved.brand, last4: saved.last4 },
      ...rightsIn(row, context.clock.now()),
    }
  })
  return described.sort((a, b) => Number(b.type === 'subscription') - Number(a.type === 'subscription'))
}

async function productsOf({ db, settings }: AppContext, accountId: string): Promise<Product[]> {
  const paid = await db
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.accountId, accountId),
        eq(orders.mode, settings.mode),
        eq(orders.kind, 'one-time'),
        eq(orders.status, 'paid'),
        isNull(orders.revokedAt),
      ),
    )
    .orderBy(desc(orders.sequence))
  return paid.map((order) => ({
    product_id: order.productId,
    product_name: order.terms.productName,
    purchased_at: (order.paidAt ?? order.createdAt).toISOString(),
  }))
}

export const hasPaidFrom = async (db: Queryable, accountId: string, claimId: string): Promise<boolean> =>
  (await db.$count(
    orders,
    and(eq(orders.accountId, accountId), eq(orders.claimId, claimId), eq(orders.status, 'paid')),
  )) > 0

/** What the profile shows of billing. Not for use in a transaction. */
export async function purchasesOf(context: AppContext, accountId: string) {
  return {
    subscriptions: await subscriptionsOf(context, accountId),
    products: await productsOf(context, accountId),
  }
}
