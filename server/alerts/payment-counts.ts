import { and, count, desc, eq, gt, inArray, lte, ne, not, sql } from 'drizzle-orm'
import { attempts, disputes, orders } from '../billing/tables.ts'
import type { AppContext } from '../context.ts'
import type { Share } from './jump.ts'

export interface Span {
  from: Date
  to: Date
}

/** Plenty for a share, and it bounds the work in a large shop. */
const mostAttemptsRead = 5000

const ofOrder = eq(orders.id, attempts.orderId)
const isPaid = and(eq(attempts.status, 'succeeded'), not(attempts.isSurplus))
const settledIn = ({ settings }: AppContext, { from, to }: Span) =>
  and(eq(orders.mode, settings.mode), gt(attempts.settledAt, from), lte(attempts.settledAt, to))

export async function paymentsIn(context: AppContext, span: Span, kind?: 'subscription'): Promise<number> {
  const [row] = await context.db
    .select({ count: count() })
    .from(attempts)
    .innerJoin(orders, ofOrder)
    .where(
      and(settledIn(context, span), isPaid, kind ? eq(orders.kind, kind) : ne(orders.kind, 'card-change')),
    )
  return row?.count ?? 0
}

export async function lastPurchaseIn(context: AppContext, span: Span): Promise<Date | undefined> {
  const [row] = await context.db
    .select({ at: attempts.settledAt })
    .from(attempts)
    .innerJoin(orders, ofOrder)
    .where(and(settledIn(context, span), isPaid, eq(orders.kind, 'subscription')))
    .orderBy(desc(attempts.settledAt))
    .limit(1)
  return row?.at ?? undefined
}

/** By buyer, so that one person's ten tries count once. A renewal counts by its first try. */
export async function declinesIn(
  context: AppContext,
  span: Span,
  kind: 'subscription' | 'renewal',
): Promise<Share> {
  const { db } = context
  const tries = db
    .select({ accountId: orders.accountId, status: attempts.status })
    .from(attempts)
    .innerJoin(orders, ofOrder)
    .where(
      and(
        settledIn(context, span),
        inArray(attempts.status, ['succeeded', 'declined']),
        eq(orders.kind, kind),
        kind === 'renewal' ? eq(attempts.occasion, 'renewal') : undefined,
      ),
    )
    .orderBy(desc(attempts.settledAt))
    .limit(mostAttemptsRead)
  const { rows } = await db.execute<{ bad: number; total: number }>(sql`
    select (count(*) filter (where declined))::int as bad, count(*)::int as total
    from (select bool_and(status = 'declined') as declined from ${tries} as tries group by account_id) as buyers`)
  return rows[0] ?? { bad: 0, total: 0 }
}

/** Disputes opened against payments taken in the same span, as the card networks reckon it. */
export async function disputesIn(context: AppContext, span: Span): Promise<Share> {
  const [row] = await context.db
    .select({ count: count() })
    .from(disputes)
    .innerJoin(attempts, eq(attempts.id, disputes.attemptId))
    .innerJoin(orders, ofOrder)
    .where(
      and(
        eq(orders.mode, context.settings.mode),
        gt(disputes.openedAt, span.from),
        lte(disputes.openedAt, span.to),
      ),
    )
  const bad = row?.count ?? 0
  return { bad, total: Math.max(bad, await paymentsIn(context, span)) }
}
