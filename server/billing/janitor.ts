import { and, eq, lte } from 'drizzle-orm'
import type { AppContext } from '../context.ts'
import { refreshAttempt, voidAttempt } from './attempts.ts'
import { type Attempt, attempts, type Order } from './tables.ts'
import { day, later, nextCheck } from './waits.ts'

export const hasExpired = (order: Order, now: Date): boolean =>
  order.payableUntil !== null && order.payableUntil <= now

/** Resolves an open attempt by asking the provider, never by charging again. */
export async function checkAttempt(
  context: AppContext,
  payment: { attempt: Attempt; order: Order },
): Promise<void> {
  const { attempt, order } = payment
  const now = context.clock.now()
  const backOff = nextCheck(now, attempt.checks + 1)
  const expiresFirst = order.payableUntil && order.payableUntil > now && order.payableUntil < backOff
  const [taken] = await context.db
    .update(attempts)
    .set({ checkAt: expiresFirst ? order.payableUntil : backOff, checks: attempt.checks + 1 })
    .where(and(eq(attempts.id, attempt.id), lte(attempts.checkAt, now)))
    .returning({ id: attempts.id })
  if (!taken) return

  if (!attempt.awaitsBuyer && now > later(attempt.createdAt, day)) {
    context.log.error({ attemptId: attempt.id }, 'A payment has had no outcome for over a day')
  }
  if (order.status !== 'open' || hasExpired(order, now)) await voidAttempt(context, attempt)
  else await refreshAttempt(context, attempt)
}
