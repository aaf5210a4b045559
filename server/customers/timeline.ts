import type { CustomerEvent } from '#core/api/customer-routes.ts'
import { mailTitle, moneyText, paidWithText } from '#core/customers/wording.ts'
import type { SubscriptionRow } from '../billing/tables.ts'
import { actionTitles, type ActionName, type LoggedAction } from './action-log.ts'
import type { History, PaymentRecord } from './history.ts'
import type { MailRecord } from './mail-history.ts'

/** One without a time has not happened. */
type Happening = Omit<CustomerEvent, 'at' | 'kind'> & { at: Date | null }

const joined = (...parts: (string | null | undefined | false)[]) => parts.filter(Boolean).join(' · ')

const refundTitles = {
  open: 'Refund awaiting the provider:',
  succeeded: 'Refunded',
  failed: 'Refund failed:',
}
const refundCauses = {
  withdrawal: 'The buyer withdrew from the purchase',
  surplus: 'Automatic: no order wanted this payment',
  staff: 'By staff',
  provider: 'In the provider’s dashboard',
}

export function paymentEvents({
  order,
  attempt,
  taken,
  currency,
  refunds,
  disputes,
}: PaymentRecord): Happening[] {
  const money = moneyText({ amount: taken || order.amount, currency })
  const isCardChange = order.kind === 'card-change'
  const titles: Record<string, string | undefined> = isCardChange
    ? { succeeded: 'Changed card', declined: 'New card declined' }
    : { succeeded: `Paid ${money}`, declined: `Payment of ${money} declined` }
  return [
    {
      at: attempt.settledAt ?? attempt.createdAt,
      title: titles[attempt.status] ?? `Payment of ${money} awaiting the bank`,
      detail: joined(
        order.terms.productName + (order.kind === 'renewal' ? ', renewal' : ''),
        paidWithText(attempt),
        attempt.status === 'declined' && `Code ${attempt.declineCode}`,
      ),
      is_trouble: attempt.status === 'declined',
    },
    ...refunds.map((refund) => ({
      at: refund.settledAt ?? refund.createdAt,
      title: `${refundTitles[refund.status]} ${moneyText(refund)}`,
      detail: refundCauses[refund.reason],
      is_trouble: refund.status === 'failed',
    })),
    ...disputes.flatMap((dispute) => [
      {
        at: dispute.openedAt,
        title: `Disputed ${moneyText(dispute)}`,
        detail: joined(dispute.reason, dispute.providerId),
        is_trouble: true,
      },
      { at: dispute.closedAt, title: `Dispute ${dispute.status}`, is_trouble: dispute.status === 'lost' },
    ]),
  ]
}

export function planEvents(plan: SubscriptionRow): Happening[] {
  const name = `“${plan.terms.productName}”`
  const why = joined(
    plan.cancelReason === 'staff' ? 'By staff' : plan.cancelReason && `Reason: ${plan.cancelReason}`,
    plan.cancelComment && `“${plan.cancelComment}”`,
  )
  return [
    { at: plan.startedAt, title: `Started ${name}` },
    { at: plan.saveOfferTakenAt, title: 'Took free days instead of cancelling', detail: name },
    { at: plan.cancelledAt, title: `Cancelled ${name}`, detail: why || undefined },
    { at: plan.endedAt, title: `${name} ended` },
  ]
}

function accountEvents({ account, consents }: History): Happening[] {
  const subjects = { marketing: 'tips, reminders and offers', health_data: 'the use of health data' }
  return [
    { at: account.createdAt, title: 'Gave their address' },
    ...consents.toReversed().map(({ givenAt, granted, kind, wording }) => ({
      at: givenAt,
      title: `${granted ? 'Agreed to' : 'Said no to'} ${subjects[kind]}`,
      detail: `“${wording}”`,
    })),
    { at: account.mailboxProvenAt, title: 'Opened a mailed link, which proves the address' },
    { at: account.lockedAt, title: 'Locked until a mailed link is opened', is_trouble: true },
    { at: account.erasedAt, title: 'Account erased' },
  ]
}

function mailEvent({ kind, recipient, createdAt, sentAt, nextAttemptAt, lastError }: MailRecord): Happening {
  const state = sentAt ? 'Mail sent' : nextAttemptAt ? 'Mail waiting' : 'Mail failed'
  return {
    at: sentAt ?? createdAt,
    title: `${state}: ${mailTitle(kind)}`,
    detail: joined(`To ${recipient}`, lastError),
    is_trouble: lastError !== null,
  }
}

function actionEvent({
  at,
  action,
  details,
  outcome,
  error,
  reason,
  staffName,
  staffEmail,
}: LoggedAction): Happening {
  const name = actionTitles[action as ActionName]
  return {
    at,
    title: outcome === 'done' ? (details.summary ?? name) : `${name} was refused. ${error ?? ''}`.trim(),
    detail: joined(`By ${staffName}${staffEmail && ` (${staffEmail})`}`, reason && `Why: ${reason}`),
    is_trouble: outcome !== 'done',
  }
}

/** Oldest first. Those of one instant keep their order. */
export const inOrder = <Event extends Happening>(events: Event[]) =>
  events.flatMap(({ at, ...event }) => (at ? [{ ...event, at }] : [])).sort((a, b) => +a.at - +b.at)

export function timelineOf(history: History): CustomerEvent[] {
  const { plans, payments, actions, mails } = history
  const of = (kind: CustomerEvent['kind'], events: Happening[]) => events.map((event) => ({ ...event, kind }))
  return inOrder([
    ...of('account', accountEvents(history)),
    ...of('billing', payments.toReversed().flatMap(paymentEvents)),
    ...of('billing', plans.toReversed().flatMap(planEvents)),
    ...of('staff', actions.toReversed().map(actionEvent)),
    ...of('mail', mails.toReversed().map(mailEvent)),
  ])
    .map((event) => ({ ...event, at: event.at.toISOString() }))
    .reverse()
}
