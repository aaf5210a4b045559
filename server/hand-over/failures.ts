import { and, desc, eq, inArray, isNotNull, isNull, ne, sql } from 'drizzle-orm'
import type { RouteOutput } from '#core/api/contract.ts'
import { ApiError } from '#core/api/errors.ts'
import { accounts } from '../accounts/tables.ts'
import type { AppContext } from '../context.ts'
import { destinationsInUse, nextRevision } from './announce-access.ts'
import { accessDeliveries as deliveries, announcedAccess } from './tables.ts'
import { enableWebhook } from './webhook.ts'

const mostListed = 200
const insertedAtOnce = 5000

export async function listFailures({
  db,
}: AppContext): Promise<RouteOutput<'GET /admin/hand-over/failures'>> {
  const rows = await db
    .select()
    .from(deliveries)
    .where(isNotNull(deliveries.lastError))
    .orderBy(desc(deliveries.position))
    .limit(mostListed)
  return rows.map((row) => ({
    id: row.id,
    uuid: row.accountId,
    destination: row.destination,
    type: row.event.type,
    attempts: row.attempts,
    error: row.lastError ?? '',
    next_attempt_at: row.nextAttemptAt?.toISOString() ?? null,
  }))
}

/** The present state follows whatever is retried, and so has the last word. Returns how many accounts. */
export function resend(context: AppContext, accountId: string | undefined): Promise<number> {
  if (destinationsInUse(context).length === 0) {
    throw new ApiError(
      'operationLocked',
      'Set WEBHOOK_URL, REVENUECAT_SECRET_KEY or ADAPTY_SECRET_KEY first.',
    )
  }
  const now = context.clock.now()
  return context.db.transaction(async (tx) => {
    await enableWebhook(tx)
    const chosen = accountId ? eq(accounts.id, accountId) : undefined
    const buyers = await tx
      .select({ id: accounts.id })
      .from(accounts)
      .where(and(chosen, isNotNull(accounts.firstPurchaseAt), isNull(accounts.erasedAt)))
    for (let from = 0; from < buyers.length; from += insertedAtOnce) {
      const due = { checkAt: now, isRepeat: true }
      await tx
        .insert(announcedAccess)
        .values(buyers.slice(from, from + insertedAtOnce).map(({ id }) => ({ accountId: id, ...due })))
        .onConflictDoUpdate({ target: announcedAccess.accountId, set: { ...due, revision: nextRevision } })
    }
    const theirs = tx.select({ id: accounts.id }).from(accounts).where(chosen)
    const hasFailed = and(inArray(deliveries.accountId, theirs), isNotNull(deliveries.lastError))
    // Later events have overtaken a grant that was given up, so it may now take back but not give.
    await tx
      .update(deliveries)
      .set({ event: sql`jsonb_set(${deliveries.event}, '{data,app_user_id}', 'null')` })
      .where(and(hasFailed, isNull(deliveries.nextAttemptAt), ne(deliveries.destination, 'webhook')))
    await tx.update(deliveries).set({ nextAttemptAt: now, attempts: 0 }).where(hasFailed)
    return buyers.length
  })
}
