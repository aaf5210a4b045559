import { and, eq, gt, inArray, isNull, lte, min, notExists, sql, type SQL } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { healthRetention } from '#core/selling-rules/health-retention.ts'
import type { AppContext } from '../context.ts'
import type { Database } from '../database/database.ts'
import type { DueWork } from '../jobs/job.ts'
import { answerFields } from './customer-data.ts'
import { accounts, consents } from './tables.ts'

const day = 86_400_000
const later = alias(consents, 'later')
const answerKeys = sql`${sql.param(answerFields)}::text[]`
const holdsAnswers = sql`(${accounts.userSettings} <> '{}'::jsonb or ${accounts.metadata} ?| ${answerKeys})`

const isHealthConsentInForce = (db: Database): SQL | undefined =>
  and(
    eq(consents.kind, 'health_data'),
    eq(consents.granted, true),
    notExists(
      db
        .select({ id: later.id })
        .from(later)
        .where(
          and(
            eq(later.accountId, consents.accountId),
            eq(later.kind, 'health_data'),
            gt(later.id, consents.id),
          ),
        ),
    ),
  )

/** Each funnel version under whose consent answers are held, with the period that it set. */
async function periods({ db, content }: AppContext) {
  const rows = await db
    .select({ version: consents.funnelVersion, oldest: min(consents.givenAt) })
    .from(consents)
    .innerJoin(accounts, eq(accounts.id, consents.accountId))
    .where(and(isHealthConsentInForce(db), holdsAnswers))
    .groupBy(consents.funnelVersion)
  const found = []
  for (const { version, oldest } of rows) {
    const funnel = version ? await content.funnelAt(version, content.site().language) : undefined
    const keepMs = (funnel?.quiz.common.healthRetentionDays ?? healthRetention.byDefault) * day
    found.push({ version, keepMs, firstDueAt: Number(oldest) + keepMs })
  }
  return found
}

/** The look reads every health consent, so it is not repeated at each poll. No new consent falls due that soon. */
const lastLooks = new WeakMap<Database, { at: number; dueAt: number }>()

/** Deletes the answers given under a health consent once their funnel's period has passed, at midnight UTC. */
export const healthAnswerExpiry: DueWork = {
  name: 'health-answer-expiry',
  async nextDueAt(context) {
    const now = context.clock.now().getTime()
    let look = lastLooks.get(context.db)
    if (!look || now - look.at >= day) {
      const dueAt = (await periods(context)).reduce((at, each) => Math.min(at, each.firstDueAt), Infinity)
      lastLooks.set(context.db, (look = { at: now, dueAt }))
    }
    return look.dueAt < Infinity ? new Date(Math.ceil(look.dueAt / day) * day) : undefined
  },
  async runDue(context) {
    const { db, clock } = context
    const now = clock.now().getTime()
    for (const { version, keepMs, firstDueAt } of await periods(context)) {
      if (firstDueAt > now) continue
      const lapsed = db
        .select({ id: consents.accountId })
        .from(consents)
        .where(
          and(
            isHealthConsentInForce(db),
            version === null ? isNull(consents.funnelVersion) : eq(consents.funnelVersion, version),
            lte(consents.givenAt, new Date(now - keepMs)),
          ),
        )
      await db
        .update(accounts)
        .set({ userSettings: {}, metadata: sql`${accounts.metadata} - ${answerKeys}` })
        .where(and(inArray(accounts.id, lapsed), holdsAnswers))
    }
    lastLooks.delete(db)
  },
}
