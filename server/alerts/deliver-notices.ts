import { addMinutes } from 'date-fns/addMinutes'
import { and, eq, isNotNull, lte, min, sql } from 'drizzle-orm'
import type { AppContext } from '../context.ts'
import { describeFailure, Refusal } from '../hand-over/call-out.ts'
import type { DueWork } from '../jobs/job.ts'
import { MailRefused } from '../mail/transport.ts'
import { sendNotice } from './send-notice.ts'
import { alertNotices as notices, type Notice } from './tables.ts'

/** The wait after each failure. After the last, the news is stale and the notice is given up. */
const retryMinutes = [1, 5, 15, 60, 180, 360]
/** A process that dies while sending loses the notice to another after this long. */
const leaseMinutes = 5

async function attempt(context: AppContext, notice: Notice): Promise<void> {
  const { db, clock, log } = context
  const isThis = eq(notices.id, notice.id)
  try {
    await sendNotice(context, notice)
  } catch (error) {
    const isFinal = error instanceof MailRefused || (error instanceof Refusal && error.status === 410)
    const wait = isFinal ? undefined : retryMinutes[notice.attempts - 1]
    log.error({ notice: notice.id, willRetry: Boolean(wait) }, 'An alert was not delivered')
    await db
      .update(notices)
      .set({ lastError: describeFailure(error), nextAttemptAt: wait ? addMinutes(clock.now(), wait) : null })
      .where(and(isThis, isNotNull(notices.nextAttemptAt)))
    return
  }
  await db.update(notices).set({ sentAt: clock.now(), nextAttemptAt: null, lastError: null }).where(isThis)
}

export const noticeDelivery: DueWork = {
  name: 'alert-notices',
  async nextDueAt({ db }) {
    const [row] = await db.select({ at: min(notices.nextAttemptAt) }).from(notices)
    return row?.at
  },
  async runDue(context) {
    const now = context.clock.now()
    const leased = await context.db
      .update(notices)
      .set({ nextAttemptAt: addMinutes(now, leaseMinutes), attempts: sql`${notices.attempts} + 1` })
      .where(lte(notices.nextAttemptAt, now))
      .returning()
    await Promise.all(leased.map((notice) => attempt(context, notice)))
  },
}
