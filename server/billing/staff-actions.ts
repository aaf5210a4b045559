import { and, desc, eq } from 'drizzle-orm'
import type { Cancellation } from '#core/api/billing-routes.ts'
import { ApiError } from '#core/api/errors.ts'
import type { AppContext } from '../context.ts'
import { cancelAtOnce, ownSubscription, type Reason, stopRenewals } from './cancellation.ts'
import { addFreeDays } from './free-days.ts'
import { mailFreeDays } from './mails.ts'
import { type Balance, balanceOf } from './money-back/balance.ts'
import { sendRefund } from './money-back/follow-up.ts'
import { commitRefund } from './money-back/refunds.ts'
import { findPayment, only, type Payment, selectPayments, withBuyer, type Work } from './records.ts'
import { attempts, orders, type Refund, refunds, type SubscriptionRow } from './tables.ts'

// What staff can do to a buyer's billing. Whoever calls these checks the right and logs the action.

export const mostFreeDays = 365
const mostPaymentsListed = 200

export interface StaffRefund {
  accountId: string
  attemptId: string
  /** Minor units. Without it, all that is left. */
  amount?: number
  /** Made once per dialog, so that a double click or a retry refunds once. */
  key: string
}

/**
 * Answers with the refund as it stands: `open` when the provider has yet to confirm it, which is followed up.
 * `onCommit` runs in the transaction that commits it, and not for a repeat.
 */
export async function refundPayment(
  context: AppContext,
  { accountId, attemptId, amount, key }: StaffRefund,
  onCommit?: (work: Work, refund: Refund) => Promise<unknown>,
): Promise<Refund> {
  const refund = await withBuyer(context, accountId, async (work) => {
    const payment = await findPayment(work.tx, attemptId)
    if (payment?.order.accountId !== accountId || payment.order.mode !== context.settings.mode) {
      throw new ApiError('validationFailed', 'This buyer has no such payment.')
    }
    const committed = await commitRefund(work, payment, { reason: 'staff', key, amount })
    if (committed.isNew) await onCommit?.(work, committed.refund)
    return committed.refund
  })
  await sendRefund(context, refund)
  return only(await context.db.select().from(refunds).where(eq(refunds.id, refund.id)))
}

/** Asks no notice, and is safe to repeat. `now` ends access and refunds nothing. */
export async function cancelByStaff(
  work: Work,
  subscriptionId: string,
  { when, ...why }: Reason & { when: 'now' | 'period-end' },
): Promise<Cancellation> {
  const subscription = await ownSubscription(work, subscriptionId)
  return (when === 'now' ? cancelAtOnce : stopRenewals)(work, subscription, { reason: 'staff', ...why })
}

/** Each call adds its days. */
export async function grantFreeDays(
  work: Work,
  subscriptionId: string,
  days: number,
): Promise<SubscriptionRow> {
  if (!Number.isInteger(days) || days < 1 || days > mostFreeDays) {
    throw new ApiError('validationFailed', `days must be a whole number from 1 to ${mostFreeDays}.`)
  }
  const extended = await addFreeDays(work, await ownSubscription(work, subscriptionId), days)
  await mailFreeDays(work, extended, days)
  return extended
}

/** The latest attempts of every outcome, newest first. Not for use in a transaction. */
export async function paymentsOf(
  { db, settings }: AppContext,
  accountId: string,
): Promise<(Payment & Balance)[]> {
  const payments = await selectPayments(db)
    .where(and(eq(orders.accountId, accountId), eq(orders.mode, settings.mode)))
    .orderBy(desc(attempts.sequence))
    .limit(mostPaymentsListed)
  return Promise.all(payments.map(async (payment) => ({ ...payment, ...(await balanceOf(db, payment)) })))
}
