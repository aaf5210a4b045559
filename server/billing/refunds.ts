import { and, eq, lte } from 'drizzle-orm'
import type { AppContext } from '../context.ts'
import { bookSurplus, bookSurplusRefund } from './ledger.ts'
import type { Money } from './providers/provider.ts'
import { askProvider } from './providers/registry.ts'
import { findPayment, withBuyer, type Work } from './records.ts'
import { type Attempt, type Order, refunds } from './tables.ts'
import { nextCheck } from './waits.ts'

/** Books money that no order wants, and commits its refund. `sendRefund` does the rest. */
export async function oweBack(work: Work, payment: { order: Order; attempt: Attempt }, taken: Money) {
  if (taken.amount === 0) return
  await bookSurplus(work, payment, taken)
  await work.tx.insert(refunds).values({
    attemptId: payment.attempt.id,
    provider: payment.attempt.provider,
    reason: 'surplus',
    amount: taken.amount,
    currency: taken.currency,
    createdAt: work.now,
    checkAt: work.now,
  })
}

export async function sendRefund(context: AppContext, refund: typeof refunds.$inferSelect): Promise<void> {
  const now = context.clock.now()
  const [taken] = await context.db
    .update(refunds)
    .set({ checkAt: nextCheck(now, refund.checks), checks: refund.checks + 1 })
    .where(and(eq(refunds.id, refund.id), lte(refunds.checkAt, now)))
    .returning({ id: refunds.id })
  const payment = taken && (await findPayment(context.db, refund.attemptId))
  if (!payment) return

  const { id, amount, currency } = refund
  const status = await askProvider(context, refund.provider, (provider) =>
    provider.refund({ id, amount, currency, payment: payment.attempt }),
  )
  if (status === undefined || status === 'pending') return
  if (status === 'failed') context.log.error({ refundId: id }, 'A provider refused a refund that we owe')

  await withBuyer(context, payment.order.accountId, async (work) => {
    const [closed] = await work.tx
      .update(refunds)
      .set({ status, checkAt: null })
      .where(and(eq(refunds.id, id), eq(refunds.status, 'open')))
      .returning({ id: refunds.id })
    if (closed && status === 'succeeded') await bookSurplusRefund(work, payment, refund)
  })
}
