import { subDays } from 'date-fns/subDays'
import { and, inArray, isNotNull, isNull, lte, notInArray, sql, type SQL } from 'drizzle-orm'
import type { AppContext } from '../context.ts'
import { exposures } from '../experiments/tables.ts'
import { periodic } from '../jobs/periodic.ts'
import { nextRevision } from './change-visit.ts'
import { forgetHealthAnswers } from './forget.ts'
import { conversions, funnelEvents, visits } from './tables.ts'

/** Small enough that the embedded database's one connection is soon free for a checkout. */
const batchSize = 2000
const healthBatchSize = 100
const conversionDays = 14
/** As long as the cookies that hold a visitor's id and arms. */
const exposureDays = 365

async function prune({ db, clock, content, settings, results }: AppContext): Promise<'more' | 'done'> {
  const now = clock.now()
  const oldest = subDays(now, settings.tracking.retentionDays)
  const some = (table: typeof visits | typeof funnelEvents | typeof conversions, which: SQL | undefined) =>
    sql`${table.id} = any(array(select id from ${table} where ${which} limit ${batchSize}))`
  const running = content.runningExperiments().map(({ key }) => key)
  const isPast = and(
    lte(exposures.exposedAt, subDays(now, exposureDays)),
    notInArray(exposures.experiment, running),
  )
  const isOld = and(lte(visits.startedAt, oldest), lte(visits.lastSeenAt, oldest))

  const lapsed = await db
    .select({ id: visits.id })
    .from(visits)
    .where(lte(visits.answersUntil, now))
    .limit(healthBatchSize)
  const ids = lapsed.map(({ id }) => id)
  if (ids.length > 0) await db.transaction((tx) => forgetHealthAnswers(tx, inArray(visits.id, ids)))

  const isSpent = and(isOld, isNull(visits.accountId), isNull(visits.orderedAt), isNull(visits.answersUntil))
  // A visit's figures outlive it only once it has been rolled up.
  const [spent] = await db.select({ id: visits.id }).from(visits).where(isSpent).limit(1)
  if (spent) await results.rollUp()

  const outcomes = [
    await db.delete(funnelEvents).where(some(funnelEvents, lte(funnelEvents.receivedAt, oldest))),
    await db
      .delete(conversions)
      .where(some(conversions, lte(conversions.happenedAt, subDays(now, conversionDays)))),
    await db.delete(visits).where(some(visits, isSpent)),
    await db
      .delete(exposures)
      .where(sql`ctid = any(array(select ctid from ${exposures} where ${isPast} limit ${batchSize}))`),
    await db
      .update(visits)
      .set({ adIds: null, revision: nextRevision })
      .where(some(visits, and(isOld, isNotNull(visits.adIds)))),
  ]
  const hasMore = ids.length === healthBatchSize || outcomes.some(({ rowCount }) => rowCount === batchSize)
  return hasMore ? 'more' : 'done'
}

export const trackingRetention = periodic('tracking-retention', 6 * 3_600_000, prune)
