import { addSeconds } from 'date-fns/addSeconds'
import { subHours } from 'date-fns/subHours'
import { and, eq, gt, inArray, lte, min, sql } from 'drizzle-orm'
import type { Tracker } from '#core/tracking/tracker-names.ts'
import type { AppContext } from '../../context.ts'
import { describeFailure } from '../../hand-over/call-out.ts'
import type { DueWork } from '../../jobs/job.ts'
import { conversions, type Conversion } from '../tables.ts'
import { parcelsOf, type Parcel } from './reports.ts'
import type { Target, Verdict } from './service.ts'
import { missingFor, services } from './targets.ts'

/** The wait after each failure; the last repeats. Amplitude asks for 30 seconds after a 429. */
const retrySeconds = [30, 120, 600, 1800, 3600]
/** A process that dies while sending loses its batch to another after this long. */
const leaseSeconds = 300
const batchSize = 100

const among = (rows: Conversion[]) =>
  inArray(
    conversions.id,
    rows.map(({ id }) => id),
  )

const ours = ({ settings }: AppContext, tracker: Tracker) =>
  and(eq(conversions.tracker, tracker), eq(conversions.mode, settings.mode))

const oldestUseful = (tracker: Tracker, now: Date) => subHours(now, services[tracker].mergesForHours)

async function record(
  context: AppContext,
  tracker: Tracker,
  target: Target,
  rows: Conversion[],
  verdict: Verdict,
) {
  const { db, clock, log } = context
  const triedAt = clock.now()
  async function update(which: Conversion[], changes: Partial<Conversion>): Promise<void> {
    await db
      .update(conversions)
      .set({ triedAt, nextAttemptAt: null, ...changes })
      .where(among(which))
  }
  if (verdict.is === 'sent') return update(rows, { status: 'sent', lastError: null })

  // Meta quotes a token that it cannot read.
  const lastError = describeFailure(
    target.token ? verdict.error.replaceAll(target.token, '(token)') : verdict.error,
  )
  log.warn({ tracker, events: rows.length, lastError }, `Events were ${verdict.is}`)
  if (verdict.is === 'rejected') return update(rows, { status: 'rejected', lastError })
  for (const attempts of new Set(rows.map((row) => row.attempts))) {
    const wait = retrySeconds[Math.min(attempts, retrySeconds.length) - 1] ?? 0
    await update(
      rows.filter((row) => row.attempts === attempts),
      { lastError, nextAttemptAt: addSeconds(triedAt, wait) },
    )
  }
}

/** One bad event fails its whole request, so a rejected batch is halved until that event stands alone. */
async function send(context: AppContext, tracker: Tracker, target: Target, parcels: Parcel[]): Promise<void> {
  const reports = parcels.map(({ report }) => report)
  const verdict = await services[tracker]
    .send(target, reports)
    .catch((error: unknown): Verdict => ({ is: 'postponed', error: describeFailure(error) }))
  if (verdict.is === 'rejected' && verdict.blames === 'event' && parcels.length > 1) {
    const half = Math.ceil(parcels.length / 2)
    await send(context, tracker, target, parcels.slice(0, half))
    return send(context, tracker, target, parcels.slice(half))
  }
  const rows = parcels.map(({ conversion }) => conversion)
  await record(context, tracker, target, rows, verdict)
}

function lease(context: AppContext, tracker: Tracker): Promise<Conversion[]> {
  const { db, clock } = context
  const now = clock.now()
  const due = db
    .select({ id: conversions.id })
    .from(conversions)
    .where(and(ours(context, tracker), lte(conversions.nextAttemptAt, now)))
    .orderBy(conversions.nextAttemptAt)
    .limit(batchSize)
    .for('update', { skipLocked: true })
  return db
    .update(conversions)
    .set({ nextAttemptAt: addSeconds(now, leaseSeconds), attempts: sql`${conversions.attempts} + 1` })
    .where(sql`${conversions.id} = any(array${due})`)
    .returning()
}

async function deliverBatch(context: AppContext, tracker: Tracker): Promise<void> {
  const { db, clock } = context
  const leased = await lease(context, tracker)
  const oldest = oldestUseful(tracker, clock.now())
  const expired = leased.filter(({ happenedAt }) => happenedAt <= oldest)
  if (expired.length > 0) {
    await db
      .update(conversions)
      .set({ status: 'expired', nextAttemptAt: null, triedAt: clock.now() })
      .where(among(expired))
  }
  const timely = leased.filter((row) => !expired.includes(row))
  if (timely.length === 0) return
  const parcels = await parcelsOf(
    context,
    timely.map(({ id }) => id),
  )
  const unwanted = timely.filter(({ id }) => !parcels.some(({ conversion }) => conversion.id === id))
  if (unwanted.length > 0) await db.delete(conversions).where(among(unwanted))
  for (const [id, target] of new Map(parcels.map((parcel) => [parcel.target.id, parcel.target]))) {
    const theirs = parcels.filter((parcel) => parcel.target.id === id)
    await send(context, tracker, target, theirs)
  }
}

/** One for each service, so that a slow one holds up no other. */
export const conversionsTo = (tracker: Tracker): DueWork => ({
  name: `report-to-${tracker}`,
  async nextDueAt(context) {
    if (missingFor(context, tracker)) return undefined
    const [row] = await context.db
      .select({ at: min(conversions.nextAttemptAt) })
      .from(conversions)
      .where(ours(context, tracker))
    return row?.at
  },
  runDue: (context) => deliverBatch(context, tracker),
})

/** Returns how many. */
export async function resendRejected(context: AppContext, tracker: Tracker): Promise<number> {
  const now = context.clock.now()
  const { rowCount } = await context.db
    .update(conversions)
    .set({ status: 'waiting', attempts: 0, nextAttemptAt: now })
    .where(
      and(
        ours(context, tracker),
        eq(conversions.status, 'rejected'),
        gt(conversions.happenedAt, oldestUseful(tracker, now)),
      ),
    )
  return rowCount ?? 0
}
