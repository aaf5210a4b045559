import { and, eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm'
import type { Queryable, Transaction } from '../database/database.ts'
import { nextRevision } from './change-visit.ts'
import { funnelEvents, visits } from './tables.ts'

/** The rest of a visit stays, so that its figures do. */
const withoutAnswers = {
  answers: {},
  answersUntil: null,
  revealingSteps: [],
  steps: sql`(
    select coalesce(jsonb_object_agg(key, jsonb_set(value, '{from}', (value -> 'from') - revealing_steps)), '{}')
    from jsonb_each(steps - revealing_steps))`,
  lastStep: sql`case when last_step = any(revealing_steps) then null else last_step end`,
  revision: nextRevision,
}

/** Deletes what these visits stored under a health consent, and stores no more. */
export async function forgetHealthAnswers(tx: Transaction, which: SQL): Promise<void> {
  const forgotten = await tx
    .update(visits)
    .set(withoutAnswers)
    .where(and(which, isNotNull(visits.answersUntil)))
    .returning({ id: visits.id, visitorId: visits.visitorId, resumedBy: visits.resumedBy })
  if (forgotten.length === 0) return
  await tx.delete(funnelEvents).where(
    and(
      inArray(
        funnelEvents.visitorId,
        forgotten.flatMap(({ visitorId, resumedBy }) => (resumedBy ? [visitorId, resumedBy] : visitorId)),
      ),
      inArray(
        funnelEvents.visitId,
        forgotten.map(({ id }) => id),
      ),
      sql`${funnelEvents.properties} ?| array['step', 'previous']`,
    ),
  )
}

/** Nothing more of these visits, their renewals included, goes to an outside service. */
export async function stopTracking(db: Queryable, which: SQL | undefined): Promise<void> {
  if (!which) return
  await db
    .update(visits)
    .set({ mayTrack: false, adIds: null, revision: nextRevision })
    .where(and(which, eq(visits.mayTrack, true)))
}

/** Leaves visits that count in the figures and name nobody. */
export async function anonymiseVisits(tx: Transaction, which: SQL | undefined): Promise<void> {
  if (!which) return
  await tx
    .update(visits)
    .set({
      ...withoutAnswers,
      visitorId: sql`'erased-' || ${visits.id}`,
      resumedBy: null,
      claimId: null,
      accountId: null,
      mayTrack: false,
      adIds: null,
    })
    .where(which)
}
