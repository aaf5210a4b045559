import { and, desc, eq, gt, isNotNull, sql, type SQL } from 'drizzle-orm'
import type { Tracker } from '#core/tracking/tracker-names.ts'
import type { AppContext } from '../../context.ts'
import { conversions } from '../tables.ts'

const countOf = (which: SQL) => sql<number>`(count(*) filter (where ${which}))::int`

/** How the events that were tried since then stand now. */
export async function deliveriesSince({ db, settings, clock }: AppContext, tracker: Tracker, since: Date) {
  const tried = and(
    eq(conversions.tracker, tracker),
    eq(conversions.mode, settings.mode),
    gt(conversions.triedAt, since),
  )
  const isWaiting = eq(conversions.status, 'waiting')
  const halfAnHourAgo = new Date(clock.now().getTime() - 30 * 60_000).toISOString()
  const [counts = { sent: 0, rejected: 0, expired: 0, waiting: 0, stuck: 0 }] = await db
    .select({
      sent: countOf(eq(conversions.status, 'sent')),
      rejected: countOf(eq(conversions.status, 'rejected')),
      expired: countOf(eq(conversions.status, 'expired')),
      waiting: countOf(isWaiting),
      /** Those of the waiting that have done so for over half an hour. */
      stuck: countOf(sql`${isWaiting} and ${conversions.happenedAt} < ${halfAnHourAgo}`),
    })
    .from(conversions)
    .where(tried)
  const hasFailures = counts.rejected + counts.expired + counts.waiting > 0
  const [latest] = hasFailures
    ? await db
        .select({ message: conversions.lastError, at: conversions.triedAt })
        .from(conversions)
        .where(and(tried, isNotNull(conversions.lastError)))
        .orderBy(desc(conversions.triedAt))
        .limit(1)
    : []
  const lastError =
    latest?.message && latest.at ? { message: latest.message, at: latest.at.toISOString() } : null
  return { ...counts, lastError }
}
