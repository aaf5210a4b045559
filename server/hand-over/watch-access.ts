import { isDeepStrictEqual } from 'node:util'
import { addHours } from 'date-fns/addHours'
import { addMinutes } from 'date-fns/addMinutes'
import { compareAsc } from 'date-fns/compareAsc'
import { and, eq, lte, min } from 'drizzle-orm'
import type { AccessEvent, Entitlement } from '#core/api/hand-over-routes.ts'
import type { AppContext } from '../context.ts'
import type { DueWork } from '../jobs/job.ts'
import { destinationsInUse, nextRevision } from './announce-access.ts'
import { entitlementOf, overdueHours } from './entitlement.ts'
import { accessDeliveries, announcedAccess } from './tables.ts'

type Watched = typeof announcedAccess.$inferSelect

const batchSize = 50

const isErased = ({ email }: Entitlement) => email === null

function eventType({ entitlement: previous, isRepeat }: Watched, current: Entitlement) {
  if (isErased(current)) return previous ? 'account.erased' : undefined
  if (current.active !== (previous?.active ?? false))
    return current.active ? 'access.granted' : 'access.revoked'
  // Someone who has never bought anything is of no interest to the app.
  if (current.state === null) return undefined
  return isRepeat || !isDeepStrictEqual(previous, current) ? 'access.updated' : undefined
}

/** A grace period runs out with no transaction to announce it. */
function nextLapse({ active, access_until, add_ons }: Entitlement, now: Date): Date | null {
  const ends = active && access_until ? [access_until, ...add_ons.map((each) => each.access_until)] : []
  const moments = ends.flatMap((end) => [new Date(end), addHours(end, overdueHours)])
  return moments.filter((moment) => moment > now).sort(compareAsc)[0] ?? null
}

async function check(context: AppContext, watched: Watched): Promise<void> {
  const { accountId, entitlement: previous, isRepeat, revision } = watched
  const current = await entitlementOf(context, accountId)
  const now = context.clock.now()
  const type = eventType(watched, current)

  await context.db.transaction(async (tx) => {
    const isUnchanged = and(eq(announcedAccess.accountId, accountId), eq(announcedAccess.revision, revision))
    const next = { checkAt: nextLapse(current, now), isRepeat: false, revision: nextRevision }
    const taken = await tx
      .update(announcedAccess)
      .set({ ...next, entitlement: isErased(current) ? null : type ? current : previous })
      .where(isUnchanged)
      .returning()
    if (taken.length === 0 || !type) return
    // The account has forgotten its user id by now, and the app needs it to find whom to erase.
    const data = isErased(current) ? { ...current, user_id: previous?.user_id ?? null } : current
    const event: AccessEvent = { type, timestamp: now.toISOString(), sequence: revision + 1, data }
    for (const destination of destinationsInUse(context)) {
      await tx
        .insert(accessDeliveries)
        .values({ accountId, destination, event, previous, isRepeat, createdAt: now, nextAttemptAt: now })
    }
  })
}

export const accessWatch: DueWork = {
  name: 'access-watch',
  async nextDueAt({ db }) {
    const [row] = await db.select({ at: min(announcedAccess.checkAt) }).from(announcedAccess)
    return row?.at
  },
  async runDue(context) {
    const due = await context.db
      .select()
      .from(announcedAccess)
      .where(lte(announcedAccess.checkAt, context.clock.now()))
      .orderBy(announcedAccess.checkAt)
      .limit(batchSize)
    for (const watched of due) {
      await check(context, watched).catch(async (err: unknown) => {
        context.log.error({ err, account: watched.accountId }, 'A change of access could not be worked out')
        await context.db
          .update(announcedAccess)
          .set({ checkAt: addMinutes(context.clock.now(), 5) })
          .where(eq(announcedAccess.accountId, watched.accountId))
      })
    }
  },
}
