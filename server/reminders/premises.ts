import { and, desc, eq, inArray, ne, or } from 'drizzle-orm'
import { consentInForce } from '../accounts/customer-data.ts'
import { attempts, type Order, orders, type SubscriptionRow, subscriptions } from '../billing/tables.ts'
import type { AppContext } from '../context.ts'
import type { Queryable } from '../database/database.ts'
import type { Premise } from '../mail/tables.ts'

export const isRenewable = ({ state, isPaused }: SubscriptionRow): boolean =>
  !isPaused && (state === 'trialing' || state === 'active')

export async function remindAgainAt(db: Queryable, id: string, remindAt: Date | null): Promise<void> {
  await db.update(subscriptions).set({ remindAt }).where(eq(subscriptions.id, id))
}

export const wantsMail = async (db: Queryable, accountId: string): Promise<boolean> =>
  (await consentInForce(db, accountId, 'marketing'))?.granted ?? false

/** The account's latest checkout, if they want to hear of it and have neither paid nor a payment under way. */
export async function unfinishedCheckout(
  { settings }: AppContext,
  db: Queryable,
  accountId: string,
): Promise<Order | undefined> {
  const isCheckout = and(eq(orders.mode, settings.mode), eq(orders.kind, 'subscription'))
  const isTheirs = eq(orders.accountId, accountId)
  const [latest] = await db
    .select()
    .from(orders)
    .where(and(isCheckout, isTheirs))
    .orderBy(desc(orders.sequence))
    .limit(1)
  if (!latest || !(await wantsMail(db, accountId))) return undefined
  const [payment] = await db
    .select({ id: attempts.id })
    .from(attempts)
    .innerJoin(orders, eq(orders.id, attempts.orderId))
    .where(
      and(
        isCheckout,
        // They may have gone on to pay under another address.
        or(isTheirs, latest.claimId ? eq(orders.claimId, latest.claimId) : undefined),
        or(
          eq(attempts.status, 'succeeded'),
          and(inArray(attempts.status, ['unknown', 'pending']), ne(attempts.awaitsBuyer, true)),
        ),
      ),
    )
    .limit(1)
  return payment ? undefined : latest
}

/** Asked just before a mail is handed over. */
export async function stillHolds(context: AppContext, premise: Premise): Promise<boolean> {
  const { db, clock } = context
  if (premise.is === 'checkout-unfinished') {
    return (await unfinishedCheckout(context, db, premise.accountId)) !== undefined
  }
  const [row] = await db.select().from(subscriptions).where(eq(subscriptions.id, premise.subscriptionId))
  if (!row) return false
  if (premise.is === 'payment-owed') return row.state === 'past_due'
  return isRenewable(row) && row.paidUntil.toISOString() === premise.at && row.paidUntil > clock.now()
}
