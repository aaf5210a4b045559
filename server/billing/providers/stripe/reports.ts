import type Stripe from 'stripe'
import type { Movement, WebhookEvent } from '../provider.ts'
import { all, expanded, idOf, moneyOf } from './client.ts'

/** Only what carries an attempt's id: an account may take other products' payments too. */
export async function listMovements(stripe: Stripe, from: Date, to: Date): Promise<Movement[]> {
  const created = { gte: Math.ceil(from.getTime() / 1000), lte: Math.floor(to.getTime() / 1000) }
  const query = { created, limit: 100, expand: ['data.payment_intent'] }
  const [charges, refunds, disputes] = await Promise.all([
    all(stripe.charges.list(query)),
    all(stripe.refunds.list(query)),
    all(stripe.disputes.list(query)),
  ])
  const moved = [...charges, ...refunds].filter(({ status }) => status === 'succeeded')
  return [...moved, ...disputes].flatMap((each) => {
    const intent = expanded<Stripe.PaymentIntent>(each.payment_intent)
    const attemptId = intent?.metadata.attempt_id
    if (!attemptId) return []
    const providerId = each.object === 'charge' ? undefined : each.id
    return { kind: each.object, payment: { attemptId, providerId: intent.id }, providerId, ...moneyOf(each) }
  })
}

export function paymentsIn({ id: eventId, data }: Stripe.Event): WebhookEvent[] {
  const { object } = data
  if (!('object' in object)) return []
  if (object.object === 'payment_intent' || object.object === 'setup_intent') {
    const attemptId = object.metadata?.attempt_id
    return attemptId ? [{ eventId, attemptId, providerId: object.id }] : []
  }
  if (object.object === 'charge' || object.object === 'refund' || object.object === 'dispute') {
    const providerId = idOf(object.payment_intent)
    return providerId ? [{ eventId, providerId }] : []
  }
  return []
}
