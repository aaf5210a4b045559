import { and, eq, lte } from 'drizzle-orm'
import type { AppContext } from '../../context.ts'
import { announceAccess } from '../../hand-over/announce-access.ts'
import { refreshAttempt } from '../attempts.ts'
import type { RefundAnswer } from '../providers/provider.ts'
import { askProvider } from '../providers/registry.ts'
import { only, readPayment, withBuyer, type Work } from '../records.ts'
import { type Dispute, disputes, type Refund, refunds } from '../tables.ts'
import { day, later, nextRefundCheck } from '../waits.ts'
import { balanceOf } from './balance.ts'
import { isUnanswered, settleRefund } from './refunds.ts'

async function recordAnswer(work: Work, { id, attemptId }: Refund, answer: RefundAnswer): Promise<void> {
  const payment = await readPayment(work.tx, attemptId)
  const all = (await balanceOf(work.tx, payment)).refunds
  const refund = only(all.filter((each) => each.id === id))
  // A look-up has meanwhile matched the ids otherwise. The next one sorts it out.
  const holder = all.find(({ providerId }) => providerId === answer.providerId)
  if (answer.providerId && (holder ? holder !== refund : refund.providerId)) return
  await settleRefund(work, payment, refund, answer)
  await announceAccess(work.context, work.tx, work.buyer.id)
}

/** Providers forget idempotency keys, so a refund is sent again only once a look-up has shown it missing. */
export async function sendRefund(context: AppContext, refund: Refund): Promise<void> {
  const { db } = context
  const now = context.clock.now()
  const [taken] = await db
    .update(refunds)
    .set({ checkAt: nextRefundCheck(now, refund.checks), checks: refund.checks + 1 })
    .where(and(eq(refunds.id, refund.id), eq(refunds.checks, refund.checks), lte(refunds.checkAt, now)))
    .returning({ id: refunds.id })
  if (!taken) return

  const payment = await readPayment(db, refund.attemptId)
  const isFirstTry = refund.checks === 0 && isUnanswered(refund)
  if (!isFirstTry && !(await refreshAttempt(context, payment.attempt))) return
  const all = (await balanceOf(db, payment)).refunds
  if (!all.some((each) => each.id === refund.id && isUnanswered(each))) return
  if (!isFirstTry && now > later(refund.createdAt, day)) {
    context.log.error({ refundId: refund.id }, 'A refund has had no answer for over a day')
  }

  const { id, amount, currency } = refund
  const others = all.flatMap(({ providerId }) => providerId ?? [])
  const answer = await askProvider(context, refund.provider, (provider) =>
    provider.refund({ id, amount, currency, others, payment: payment.attempt }),
  )
  if (answer) await withBuyer(context, payment.order.accountId, (work) => recordAnswer(work, refund, answer))
}

/** Asked daily, so that a lost webhook cannot leave a subscription paused for good. */
export async function checkDispute(context: AppContext, dispute: Dispute): Promise<void> {
  const now = context.clock.now()
  const [taken] = await context.db
    .update(disputes)
    .set({ checkAt: later(now, day) })
    .where(and(eq(disputes.id, dispute.id), lte(disputes.checkAt, now)))
    .returning({ id: disputes.id })
  if (taken) await refreshAttempt(context, (await readPayment(context.db, dispute.attemptId)).attempt)
}
