import type { AgreementRecord } from '#core/api/customer-routes.ts'
import { ApiError } from '#core/api/errors.ts'
import { mailTitle, moneyText, paidWithText, timeText } from '#core/customers/wording.ts'
import type { Phase } from '#core/model/sale.ts'
import { agreementOf, type Agreement } from '../billing/agreement.ts'
import { receiptNumber } from '../billing/receipts.ts'
import type { AppContext } from '../context.ts'
import { historyOf } from './customer.ts'
import { isOfPlan, type History } from './history.ts'
import { inOrder, paymentEvents, planEvents } from './timeline.ts'

type Row = [label: string, value: string | null | undefined]

const phaseTitles = { trial: 'Trial', intro: 'Introductory price', full: 'Regular price' }
/** Mail about the purchase. The rest of a buyer's mail is no business of a bank's. */
const evidenceMail =
  /^(access|receipt|paymentFailed|endedUnpaid|refund|freeDays|(trial|price|renewal|yearly)Reminder)|ancellation$/

const exactTime = (at: Date) => timeText(at, 'medium')

function phaseRow({ kind, amount, interval, period, count }: Phase, currency: string): Row {
  const length = `${interval} ${period}${interval === 1 ? '' : 's'}`
  const times = count === undefined ? 'renewing until cancelled' : count === 1 ? 'once' : `${count} times`
  return [phaseTitles[kind], `${moneyText({ amount, currency })} for ${length}, ${times}`]
}

function agreedRows({ terms, amount, currency, payment }: Agreement, isCheckout: boolean): Row[] {
  // At a checkout PayPal's script and the wallets draw buttons of their own, whose words we do not know.
  const isOurButton = !isCheckout || !payment || payment.provider === 'sandbox' || payment.method === 'solid'
  const hours = terms.cancellationNoticeHours
  return [
    ['Product', terms.productName],
    ['Terms shown', terms.disclosure],
    ['Due on ordering', terms.shown?.price ?? moneyText({ amount, currency })],
    ['Order button', isOurButton ? terms.shown?.button : undefined],
    ...(terms.phases ?? []).map((phase) => phaseRow(phase, currency)),
    ['Notice to cancel', terms.phases && (hours > 0 ? `${hours} hours before a renewal` : 'None')],
    ['Seller', `${terms.seller.name}, ${terms.seller.address.replace(/,?\s*\n\s*/g, ', ')}`],
    ['Language', terms.language],
    // Not the funnel's id, which can name a health condition.
    ['Version of the offer', terms.version],
  ]
}

const orderRows = ({ orderId, orderedAt, paidAt, payment, terms }: Agreement): Row[] => [
  ['Order', orderId],
  ['Checkout opened', exactTime(orderedAt)],
  ['Paid', paidAt ? exactTime(paidAt) : 'Not paid'],
  ['Paid with', payment && paidWithText(payment)],
  ['Provider', payment && [payment.provider, payment.providerId].filter(Boolean).join(', ')],
  ['IP address', terms.ip],
  ['Country', terms.country],
  ['Browser', terms.userAgent],
]

const buyerRows = ({ account }: History): Row[] => [
  ['E-mail address', account.erasedAt ? `Erased on ${exactTime(account.erasedAt)}` : account.email],
  ['Name', account.name],
  ['Account created', exactTime(account.createdAt)],
  ['Opened a mailed link', account.mailboxProvenAt && exactTime(account.mailboxProvenAt)],
]

function recordOf(agreement: Agreement, history: History): AgreementRecord {
  const placed = history.payments.find(({ order }) => order.id === agreement.orderId)?.order
  const plans = history.plans.filter((plan) => placed && isOfPlan(placed, plan))
  const payments = history.payments.filter(
    ({ order }) => order.id === agreement.orderId || plans.some((plan) => isOfPlan(order, plan)),
  )
  const events = inOrder([
    ...payments.toReversed().flatMap((payment) =>
      paymentEvents(payment).map((event, index) => {
        const reference = index === 0 && (payment.attempt.providerId ?? payment.attempt.id)
        return reference ? { ...event, detail: `${event.detail} · ${reference}` } : event
      }),
    ),
    // Why someone cancelled can be private.
    ...plans.flatMap(planEvents).map((event) => ({ ...event, detail: undefined })),
  ])
  const mails = history.mails
    .toReversed()
    .flatMap(({ kind, sentAt, recipient }): Row[] =>
      sentAt && sentAt >= agreement.orderedAt && evidenceMail.test(kind)
        ? [[exactTime(sentAt), `${mailTitle(kind)}, to ${recipient}`]]
        : [],
    )
  const sections: [string, Row[]][] = [
    ['What the buyer agreed to', agreedRows(agreement, placed?.kind === 'subscription')],
    ['The order', orderRows(agreement)],
    ['The buyer', buyerRows(history)],
    [
      'What followed',
      events.map(({ at, title, detail }) => [exactTime(at), detail ? `${title} (${detail})` : title]),
    ],
    ['Mail sent to the buyer since', mails],
  ]
  return {
    title: `Agreement record ${placed ? receiptNumber(placed) : agreement.orderId}`,
    sections: sections
      .map(([heading, rows]) => ({
        heading,
        rows: rows.flatMap(([label, value]) => (value ? [{ label, value }] : [])),
      }))
      .filter(({ rows }) => rows.length > 0),
  }
}

export async function agreementRecord(context: AppContext, accountId: string, orderId: string) {
  const agreement = await agreementOf(context, orderId)
  if (agreement?.accountId !== accountId)
    throw new ApiError('accountNotFound', 'This customer has no such order.')
  return { agreement, record: recordOf(agreement, await historyOf(context, accountId)) }
}
