import { and, eq, isNull } from 'drizzle-orm'
import { bookReturn, bookReversal } from '../ledger.ts'
import type { DisputeReport } from '../providers/provider.ts'
import { isLive, ofBuyer, only, type Payment, type Work } from '../records.ts'
import { attempts, type Dispute, disputes, orders, subscriptions } from '../tables.ts'
import { day, later } from '../waits.ts'
import { balanceOf } from './balance.ts'
import { oweBackRest } from './refunds.ts'
import { revoke } from './revoke.ts'

const theirLive = ({ context, buyer }: Work) => and(ofBuyer(context, buyer.id), isLive)

async function resumeUnlessDisputed(work: Work): Promise<void> {
  const { tx, now, buyer, context } = work
  const open = await tx
    .select({ id: disputes.id })
    .from(disputes)
    .innerJoin(attempts, eq(attempts.id, disputes.attemptId))
    .innerJoin(orders, eq(orders.id, attempts.orderId))
    .where(
      and(
        eq(orders.accountId, buyer.id),
        eq(orders.mode, context.settings.mode),
        eq(attempts.isSurplus, false),
        eq(disputes.status, 'open'),
      ),
    )
  if (open.length > 0) return
  const paused = and(theirLive(work), eq(subscriptions.isPaused, true))
  await tx
    .update(subscriptions)
    .set({ dueAt: now })
    .where(and(paused, isNull(subscriptions.dueAt)))
  await tx.update(subscriptions).set({ isPaused: false }).where(paused)
}

async function open(work: Work, { attempt }: Payment, report: DisputeReport): Promise<Dispute> {
  const { tx, now } = work
  const { providerId, reason, amount, currency } = report
  // A surplus can be a stranger's payment, which must not stop the buyer's own.
  if (!attempt.isSurplus)
    await tx.update(subscriptions).set({ isPaused: true, hasLastRenewal: false }).where(theirLive(work))
  const dispute = { attemptId: attempt.id, provider: attempt.provider, providerId, reason, amount, currency }
  return only(
    await tx
      .insert(disputes)
      .values({ ...dispute, status: 'open', openedAt: now, checkAt: later(now, day) })
      .returning(),
  )
}

/** Answers can arrive out of order, so a closed dispute never reopens, and a loss is taken back once at most. */
export async function settleDispute(work: Work, payment: Payment, report: DisputeReport): Promise<void> {
  const { tx, now } = work
  const before = await balanceOf(tx, payment)
  const dispute =
    before.disputes.find((each) => each.providerId === report.providerId) ??
    (await open(work, payment, report))
  const { status, amount, currency } = report
  if (status === 'open' || status === dispute.status || dispute.reversalId) return

  const reversalId = dispute.status === 'lost' ? await bookReversal(work, dispute.id) : null
  await tx
    .update(disputes)
    .set({ status, amount, closedAt: now, checkAt: null, reversalId })
    .where(eq(disputes.id, dispute.id))
  if (status === 'won') await oweBackRest(work, payment)
  else await bookReturn(work, payment, { id: dispute.id, amount, currency }, before.returned)
  if (payment.attempt.isSurplus) return
  if (status === 'lost') await revoke(work, payment.order, 'disputed')
  await resumeUnlessDisputed(work)
}
