import { and, desc, eq, sql } from 'drizzle-orm'
import type { LegalKind, LegalText } from '#core/model/site.ts'
import { linkedLegalKinds } from '#core/selling-rules/rules.ts'
import type { AppContext } from '../context.ts'
import { createArchive } from '../versions/archive.ts'
import { findOrder, readSubscription } from './records.ts'
import { type Attempt, attempts, type Order, orders, type Terms } from './tables.ts'

/** What a buyer saw and agreed to, as evidence in a dispute. */
export interface Agreement {
  /** The order that the buyer placed. */
  orderId: string
  accountId: string
  orderedAt: Date
  paidAt: Date | null
  signedIn: boolean
  productId: string
  /** Due on ordering, in minor units. */
  amount: number
  currency: string
  terms: Terms
  payment: Pick<Attempt, 'provider' | 'providerId' | 'method' | 'brand' | 'last4'> | undefined
  /** As published then, with placeholders unfilled. Empty where the order names no site version. */
  legalTexts: (LegalText & { kind: LegalKind })[]
  /** The brand as it was, for those placeholders. */
  brand: { name: string; supportEmail: string } | undefined
}

/** A renewal rests on the order that began its subscription. */
async function placedOrder({ db }: AppContext, order: Order): Promise<Order> {
  if (!order.subscriptionId || (order.kind !== 'renewal' && order.kind !== 'card-change')) return order
  const { id, parentId, productId, startedAt } = await readSubscription(db, order.subscriptionId)
  const [first] = await db
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.subscriptionId, parentId ?? id),
        eq(orders.kind, parentId ? 'recurring-upsell' : 'subscription'),
        eq(orders.productId, productId),
        eq(orders.paidAt, startedAt),
      ),
    )
  return first ?? order
}

async function siteOf(
  { db }: AppContext,
  { siteVersion = '', language, legalRegionCode = '', rules }: Terms,
) {
  const archive = createArchive(db)
  const legal = (await archive.part(siteVersion, language, 'siteServer'))?.value.legal[legalRegionCode]
  const brand = (await archive.part(siteVersion, language, 'site'))?.value.brand
  return {
    legalTexts: linkedLegalKinds({ rules }).flatMap((kind) =>
      legal?.[kind] ? [{ ...legal[kind], kind }] : [],
    ),
    brand: brand && { name: brand.name, supportEmail: brand.supportEmail },
  }
}

/** For any order of this mode, a renewal too. Not for use in a transaction. */
export async function agreementOf(context: AppContext, orderId: string): Promise<Agreement | undefined> {
  const named = await findOrder(context.db, orderId)
  if (named?.mode !== context.settings.mode) return undefined
  const { id, accountId, createdAt, paidAt, signedIn, productId, amount, currency, terms } =
    await placedOrder(context, named)
  const { provider, providerId, method, brand, last4 } = attempts
  const [payment] = await context.db
    .select({ provider, providerId, method, brand, last4 })
    .from(attempts)
    .where(eq(attempts.orderId, id))
    .orderBy(desc(sql`status = 'succeeded' and not is_surplus`), desc(attempts.sequence))
    .limit(1)
  const order = {
    orderId: id,
    accountId,
    orderedAt: createdAt,
    paidAt,
    signedIn,
    productId,
    amount,
    currency,
  }
  return { ...order, terms, payment, ...(await siteOf(context, terms)) }
}
