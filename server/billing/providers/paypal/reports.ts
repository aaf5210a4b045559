import { z } from 'zod'
import { isUuid } from '../../records.ts'
import type { Movement } from '../provider.ts'
import { money, time } from './answers.ts'
import type { Client } from './client.ts'
import { readDisputes } from './money-back.ts'

const transaction = z.object({
  transaction_id: z.string(),
  transaction_event_code: z.string(),
  transaction_status: z.string(),
  transaction_amount: money,
  custom_field: z.string().optional(),
})
const searchPage = z.object({
  transaction_details: z.array(z.object({ transaction_info: transaction })).default([]),
  total_pages: z.int().default(0),
  last_refreshed_datetime: time.optional(),
})
const captureAnswer = z.object({
  supplementary_data: z.object({ related_ids: z.object({ order_id: z.string() }) }),
})

const kindOf = (eventCode: string) =>
  eventCode.startsWith('T00') ? 'charge' : eventCode === 'T1107' ? 'refund' : undefined

/** It lags by up to three hours. `knownUntil` says how far it has got. */
async function searchTransactions(paypal: Client, from: Date, to: Date) {
  const span = { start_date: from.toISOString(), end_date: to.toISOString(), page_size: '500' }
  const found: z.output<typeof transaction>[] = []
  for (let page = 1; ; page++) {
    const query = new URLSearchParams({ ...span, page: String(page) }).toString()
    const answer = await paypal.get(searchPage, `/v1/reporting/transactions?${query}`)
    found.push(...answer.transaction_details.map((each) => each.transaction_info))
    if (page >= answer.total_pages) return { found, knownUntil: answer.last_refreshed_datetime }
  }
}

/** The order that an attempt made within a span. Undefined only when it is certain that there is none. */
export async function findOrderId(paypal: Client, attemptId: string, from: Date, to: Date) {
  const { found, knownUntil } = await searchTransactions(paypal, from, to)
  const charge = found.find(
    (each) => each.custom_field === attemptId && kindOf(each.transaction_event_code) === 'charge',
  )
  if (charge) {
    const capture = await paypal.get(captureAnswer, `/v2/payments/captures/${charge.transaction_id}`)
    return capture.supplementary_data.related_ids.order_id
  }
  if (!knownUntil || knownUntil < to) throw new Error("PayPal's reports do not reach this payment yet.")
  return undefined
}

/** Only what carries an attempt's id: an account may take other products' payments too. */
export async function listMovements(paypal: Client, from: Date, to: Date): Promise<Movement[]> {
  const [{ found, knownUntil }, disputes] = await Promise.all([
    searchTransactions(paypal, from, to),
    readDisputes(paypal, { start_time: from.toISOString() }, to),
  ])
  if (knownUntil && knownUntil < to)
    throw new Error("PayPal's reports do not reach the end of this span yet.")
  const moved = found.flatMap((each): Movement[] => {
    const kind = kindOf(each.transaction_event_code)
    // V is a payment that went through and was later given back.
    if (!kind || !['S', 'V'].includes(each.transaction_status)) return []
    const providerId = kind === 'refund' ? each.transaction_id : undefined
    return [{ kind, payment: { attemptId: each.custom_field }, providerId, ...each.transaction_amount }]
  })
  const disputed = disputes.map((each): Movement => ({
    kind: 'dispute',
    payment: { attemptId: each.disputed_transactions[0]?.custom },
    providerId: each.dispute_id,
    ...each.dispute_amount,
  }))
  return [...moved, ...disputed].filter(({ payment }) => isUuid(payment.attemptId ?? ''))
}
