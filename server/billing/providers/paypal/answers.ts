import { z } from 'zod'
import { toDecimalText, toMinorUnits } from '#core/money.ts'
import { toPaypalValue } from '#core/providers/amounts.ts'
import type { Money, StartRequest } from '../provider.ts'

// Only the fields that we read.

/** Reports write money that left the account with a minus sign. */
export const money = z.object({ currency_code: z.string(), value: z.string() }).transform((given): Money => {
  const amount = toMinorUnits(given.value.replace(/^-/, ''), given.currency_code)
  if (amount === undefined) throw new Error(`PayPal gave the amount ${given.value} ${given.currency_code}.`)
  return { amount, currency: given.currency_code }
})

export function amountField({ amount, currency }: Money) {
  const value = toPaypalValue(amount, currency)
  if (value === undefined)
    throw new Error(`PayPal cannot take ${toDecimalText(amount, currency)} ${currency}.`)
  return { currency_code: currency, value }
}

export const time = z.string().transform((text) => new Date(text))
export const links = z.array(z.object({ rel: z.string(), href: z.string() })).default([])
export const customer = z.object({ id: z.string().optional() }).optional()

/** What has been approved has no such link, and its buyer goes straight back to follow the payment. */
export const approvalLink = (given: z.output<typeof links>, { origin, returnPaths }: StartRequest): string =>
  given.find(({ rel }) => rel === 'payer-action' || rel === 'approve')?.href ?? origin + returnPaths.approved

export const refundAnswer = z.object({
  id: z.string(),
  status: z.string(),
  amount: money,
  invoice_id: z.string().optional(),
})

const capture = z.object({ id: z.string(), status: z.string(), amount: money, create_time: time.optional() })
const payments = z.object({
  captures: z.array(capture).default([]),
  refunds: z.array(refundAnswer).default([]),
})
const vault = z.object({ id: z.string().optional(), customer })
const wallet = z.object({ attributes: z.object({ vault: vault.optional() }).optional() })

export const orderAnswer = z
  .object({
    id: z.string(),
    status: z.string(),
    links,
    purchase_units: z.array(z.object({ payments: payments.optional() })).default([]),
    payment_source: z.object({ paypal: wallet.optional() }).optional(),
  })
  .transform(({ purchase_units: [unit], payment_source, ...order }) => ({
    ...order,
    capture: unit?.payments?.captures[0],
    refunds: unit?.payments?.refunds ?? [],
    vault: payment_source?.paypal?.attributes?.vault,
  }))

export type Order = z.output<typeof orderAnswer>
export type Refund = z.output<typeof refundAnswer>
