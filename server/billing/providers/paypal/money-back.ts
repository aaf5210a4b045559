import { z } from 'zod'
import { toPaypalValue } from '#core/providers/amounts.ts'
import type { DisputeReport, RefundAnswer, RefundReport, RefundRequest } from '../provider.ts'
import {
  amountField,
  links,
  money,
  type Order,
  orderAnswer,
  type Refund,
  refundAnswer,
  time,
} from './answers.ts'
import { type Client, Refusal } from './client.ts'

const ourRefund = 'refund-'

const disputeList = z.object({
  items: z.array(z.object({ dispute_id: z.string(), create_time: time })).default([]),
  links,
})
const disputeAnswer = z.object({
  dispute_id: z.string(),
  status: z.string(),
  reason: z.string().optional(),
  dispute_amount: money,
  dispute_outcome: z.object({ outcome_code: z.string(), amount_refunded: money.optional() }).optional(),
  disputed_transactions: z.array(z.object({ custom: z.string().optional() })).default([]),
})

export const refundReport = ({ id, status, amount, invoice_id }: Refund): RefundReport => ({
  providerId: id,
  id: invoice_id?.startsWith(ourRefund) ? invoice_id.slice(ourRefund.length) : null,
  status: status === 'COMPLETED' ? 'succeeded' : status === 'PENDING' ? 'pending' : 'failed',
  ...amount,
})

export async function refund(paypal: Client, request: RefundRequest): Promise<RefundAnswer> {
  const { id, payment } = request
  if (!payment.providerId || !toPaypalValue(request.amount, request.currency)) return { status: 'failed' }
  const { capture, refunds } = await paypal.get(orderAnswer, `/v2/checkout/orders/${payment.providerId}`)
  if (!capture) return { status: 'failed' }
  const fields = { amount: amountField(request), invoice_id: ourRefund + id, custom_id: payment.id }
  try {
    const { status, providerId } = refundReport(
      refunds.find(({ invoice_id }) => invoice_id === fields.invoice_id) ??
        (await paypal.post(refundAnswer, `/v2/payments/captures/${capture.id}/refund`, fields, id)),
    )
    return { status, providerId }
  } catch (error) {
    const isFinal =
      error instanceof Refusal && error.status === 422 && !/IN_PROGRESS|DUPLICATE/.test(error.issue)
    if (isFinal) return { status: 'failed' }
    throw error
  }
}

/** A list leaves out the outcome and the payment, so each dispute is read too. */
export async function readDisputes(paypal: Client, filter: Record<string, string>, until?: Date) {
  const disputes = []
  let query: string | undefined = `?${new URLSearchParams({ ...filter, page_size: '50' }).toString()}`
  while (query) {
    const page: z.output<typeof disputeList> = await paypal.get(disputeList, `/v1/customer/disputes${query}`)
    for (const { dispute_id, create_time } of page.items) {
      if (until && create_time > until) continue
      disputes.push(await paypal.get(disputeAnswer, `/v1/customer/disputes/${dispute_id}`))
    }
    query = URL.parse(page.links.find(({ rel }) => rel === 'next')?.href ?? '')?.search
  }
  return disputes
}

export async function disputesOf(paypal: Client, { capture, refunds }: Order): Promise<DisputeReport[]> {
  if (!capture) return []
  const refunded = refunds.reduce(
    (sum, each) => sum + (each.status === 'COMPLETED' ? each.amount.amount : 0),
    0,
  )
  const disputes = await readDisputes(paypal, { disputed_transaction_id: capture.id })
  return disputes.map(({ dispute_id, status, reason, dispute_amount, dispute_outcome: outcome }) => {
    const report = { providerId: dispute_id, reason: reason ?? null, ...dispute_amount }
    if (status !== 'RESOLVED') return { ...report, status: 'open' }
    const isLost = ['RESOLVED_BUYER_FAVOUR', 'ACCEPTED'].includes(outcome?.outcome_code ?? '')
    // A dispute that was settled by a refund must not count the same money twice.
    const amount = Math.min(
      (outcome?.amount_refunded ?? dispute_amount).amount,
      capture.amount.amount - refunded,
    )
    return isLost && amount > 0 ? { ...report, amount, status: 'lost' } : { ...report, status: 'won' }
  })
}
