import { z } from 'zod'

// Only the fields that we read. Solidgate adds others without notice.

const id = z.union([z.string(), z.number().transform(String)])
const time = z.string().transform((text) => new Date(`${text.replace(' ', 'T')}Z`))
const money = { amount: z.int(), currency: z.string() }

/** Solidgate gives a collection as a list, as a map by id, or as its only member. */
function collection<Member extends z.ZodType>(member: Member) {
  const members = (given: unknown): unknown[] =>
    !given || typeof given !== 'object' ? [] : 'id' in given ? [given] : Object.values(given)
  return z.preprocess(members, z.array(member)).default([])
}

const error = z.object({ code: z.string(), messages: z.unknown().optional() })
const cardToken = z.object({ token: z.string(), original_payment_method: z.string().nullish() })

const transaction = z.object({
  id,
  operation: z.string(),
  status: z.string(),
  ...money,
  created_at: time,
  error: error.nullish(),
  card_token: cardToken.nullish(),
  card: z
    .object({ brand: z.string().nullish(), number: z.string().nullish(), card_token: cardToken.nullish() })
    .nullish(),
})

const chargeback = z.object({
  id,
  ...money,
  status: z.string().nullish(),
  dispute_date: time.nullish(),
  created_at: time.nullish(),
  reason_description: z.string().nullish(),
})

const history = { transactions: collection(transaction), chargebacks: collection(chargeback) }

export const orderAnswer = z.object({
  order: z
    .object({
      order_id: z.string(),
      status: z.string(),
      ...money,
      refunded_amount: z.int().nullish(),
      payment_method: z.string().nullish(),
      customer_email: z.string().nullish(),
      ip_address: z.string().nullish(),
    })
    .nullish(),
  error: error.nullish(),
  transaction: transaction.nullish(),
  ...history,
})

export const reportPage = z.object({
  orders: z.array(z.object({ order_id: z.string(), ...history })),
  metadata: z.object({ next_page_iterator: z.string().nullish() }).nullish(),
})

export const webhookBody = z.object({ order: z.object({ order_id: z.string() }) })

export type OrderAnswer = z.output<typeof orderAnswer>
export type Transaction = z.output<typeof transaction>

export const unexpected = ({ error }: OrderAnswer) =>
  new Error(`Solidgate answered ${error?.code ?? 'with no order'}: ${JSON.stringify(error?.messages)}`)
