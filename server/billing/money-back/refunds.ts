import { eq } from 'drizzle-orm'
import { ApiError } from '#core/api/errors.ts'
import { toDecimalText } from '#core/money.ts'
import { bookReturn, bookReversal, bookSurplus } from '../ledger.ts'
import { mailRefund } from '../mails.ts'
import type { Money, RefundAnswer } from '../providers/provider.ts'
import { only, type Payment, type Work } from '../records.ts'
import { type Refund, refunds } from '../tables.ts'
import { day, later } from '../waits.ts'
import { type Balance, balanceOf } from './balance.ts'
import { revoke } from './revoke.ts'

// A refund has a charge's three phases: it is committed here, sent by `sendRefund`, and settled here.

const mostSurplusTries = 4

export interface RefundWish {
  reason: Refund['reason']
  /** Asking again with the same key gives the same refund. */
  key: string
  /** Minor units. Without it, all that is left. */
  amount?: number
}

export async function insertRefund(
  { tx, now }: Work,
  { attempt }: Payment,
  refund: Money & Pick<Refund, 'reason'> & Partial<Refund>,
): Promise<Refund> {
  const row = { attemptId: attempt.id, provider: attempt.provider, createdAt: now, checkAt: now, ...refund }
  return only(await tx.insert(refunds).values(row).returning())
}

/** Sent or about to be, and not yet known by the provider's id. */
export const isUnanswered = ({ status, providerId }: Refund): boolean => status === 'open' && !providerId

function checkRefundable(balance: Balance, amount: number): void {
  const { taken, refundable, currency } = balance
  if (taken === 0) throw new ApiError('validationFailed', 'This payment took no money.')
  if (balance.isDisputed) throw new ApiError('operationLocked', 'A disputed payment cannot be refunded.')
  // Some providers keep no id of ours, so two unanswered refunds could not be told apart.
  if (balance.refunds.some(isUnanswered)) {
    throw new ApiError('operationLocked', 'An earlier refund of this payment is still being confirmed.')
  }
  if (refundable === 0) throw new ApiError('operationLocked', 'This payment has been refunded in full.')
  if (!Number.isSafeInteger(amount) || amount < 1 || amount > refundable) {
    const range = `${toDecimalText(1, currency)} to ${toDecimalText(refundable, currency)} ${currency}`
    throw new ApiError('validationFailed', `The refund must be from ${range}.`)
  }
}

/** Due work sends it, or `sendRefund` at once. `isNew` is false for a repeat. */
export async function commitRefund(work: Work, payment: Payment, wish: RefundWish) {
  const balance = await balanceOf(work.tx, payment)
  const earlier = balance.refunds.find(({ requestKey }) => requestKey === wish.key)
  if (earlier && (wish.amount ?? earlier.amount) !== earlier.amount) {
    throw new ApiError('validationFailed', 'This key was already used for a refund of another amount.')
  }
  if (earlier) return { refund: earlier, isNew: false }
  const amount = wish.amount ?? balance.refundable
  checkRefundable(balance, amount)
  const refund = { reason: wish.reason, requestKey: wish.key, amount, currency: balance.currency }
  return { refund: await insertRefund(work, payment, refund), isNew: true }
}

/** Books money that no order wants, and commits its refund. */
export async function oweBack(work: Work, payment: Payment, { amount, currency }: Money): Promise<void> {
  if (amount === 0) return
  await bookSurplus(work, payment, { amount, currency })
  await insertRefund(work, payment, { reason: 'surplus', amount, currency })
}

/** Tries again, a day later, to return a surplus whose refund failed or was stopped by a dispute. */
export async function oweBackRest(work: Work, payment: Payment): Promise<void> {
  if (!payment.attempt.isSurplus) return
  const { refundable: amount, currency, refunds: earlier } = await balanceOf(work.tx, payment)
  const tries = earlier.filter(({ reason }) => reason === 'surplus')
  if (amount === 0 || tries.length >= mostSurplusTries || tries.some(({ status }) => status === 'open'))
    return
  await insertRefund(work, payment, { reason: 'surplus', amount, currency, checkAt: later(work.now, day) })
}

async function refunded(work: Work, payment: Payment, refund: Refund, before: Balance): Promise<void> {
  await bookReturn(work, payment, refund, before.returned)
  const isWhole = !payment.attempt.isSurplus && before.returned + refund.amount >= before.taken
  const hasEndedPlan = isWhole && (await revoke(work, payment.order, 'refunded'))
  await mailRefund(work, payment, refund, hasEndedPlan)
}

/** Answers can arrive out of order, so a refund only moves on: from open to succeeded, and from either to failed. */
export async function settleRefund(
  work: Work,
  payment: Payment,
  refund: Refund,
  answer: RefundAnswer,
): Promise<void> {
  const { tx, now, context } = work
  const update = (changes: Partial<Refund>) =>
    tx.update(refunds).set(changes).where(eq(refunds.id, refund.id))
  // A refusal without an id speaks of one request. Another copy of it may have gone through.
  if (refund.providerId && (refund.status === 'failed' || (answer.status === 'failed' && !answer.providerId)))
    return
  if (answer.providerId && !refund.providerId) await update({ providerId: answer.providerId })
  if (answer.status === refund.status) return

  if (answer.status === 'succeeded') {
    const before = await balanceOf(tx, payment)
    await update({ status: 'succeeded', settledAt: now, checkAt: null })
    await refunded(work, payment, refund, before)
  } else if (answer.status === 'failed') {
    const reversalId = refund.status === 'succeeded' ? await bookReversal(work, refund.id) : null
    await update({ status: 'failed', settledAt: now, checkAt: null, reversalId })
    context.log.error({ refundId: refund.id }, 'A refund failed')
    await oweBackRest(work, payment)
  } else if (refund.status === 'failed') {
    await update({ status: 'open', settledAt: null, checkAt: now })
  }
}
