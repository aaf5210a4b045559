import type Stripe from 'stripe'
import { toDecimalText } from '#core/money.ts'
import { toStripeAmount } from '#core/providers/amounts.ts'
import { longestTransit } from '../../waits.ts'
import { fitted } from '../descriptions.ts'
import type {
  PaymentProvider,
  PaymentQuery,
  PaymentRequest,
  PaymentState,
  RefundAnswer,
  RefundRequest,
  StartRequest,
  TokenCharge,
} from '../provider.ts'
import { all, clientFor } from './client.ts'
import { declineCodeFor } from './decline-codes.ts'
import { type Intent, moneyBack, refundReport, stateOf, unpackToken } from './intent-state.ts'
import { listMovements, paymentsIn } from './reports.ts'
import type { StripeSettings } from './settings.ts'

const withMethod = { expand: ['payment_method'] }
const isSetup = (intentId: string) => intentId.startsWith('seti_')

const isRefusal = (stripe: Stripe, error: unknown) => error instanceof stripe.errors.StripeInvalidRequestError

const retrieve = (stripe: Stripe, id: string): Promise<Intent> =>
  isSetup(id) ? stripe.setupIntents.retrieve(id, withMethod) : stripe.paymentIntents.retrieve(id, withMethod)

/** Wallets are cards to Stripe. */
const intentFields = ({ id, description, currency }: PaymentRequest) => ({
  description: fitted(description, 1000),
  allowed_payment_method_types: ['card' as const],
  metadata: { attempt_id: id, currency },
})

function priceFields({ amount, currency }: PaymentRequest) {
  const converted = toStripeAmount(amount, currency)
  if (converted === undefined)
    throw new Error(`Stripe cannot take ${toDecimalText(amount, currency)} ${currency}.`)
  return { amount: converted, currency: currency.toLowerCase() }
}

async function customerFor(stripe: Stripe, { id, payer: { email, accountId } }: StartRequest) {
  const { data } = await stripe.customers.list({ email, limit: 100 })
  const known = data.findLast(({ metadata }) => metadata.account_id === accountId)
  const fields = { email, metadata: { account_id: accountId } }
  return (known ?? (await stripe.customers.create(fields, { idempotencyKey: `${id}-customer` }))).id
}

async function createIntent(stripe: Stripe, request: StartRequest): Promise<Intent> {
  const fields = { ...intentFields(request), customer: await customerFor(stripe, request) }
  const once = { idempotencyKey: request.id }
  if (request.amount === 0) return stripe.setupIntents.create({ ...fields, usage: 'off_session' }, once)
  const payment = { ...fields, ...priceFields(request), setup_future_usage: 'off_session' as const }
  return stripe.paymentIntents.create(payment, once)
}

async function start(stripe: Stripe, request: StartRequest) {
  const { providerId } = request
  const intent = await (providerId ? retrieve(stripe, providerId) : createIntent(stripe, request))
  if (!intent.client_secret) throw new Error('Stripe gave no client secret.')
  const returnUrl = request.origin + request.returnPaths.approved
  return { providerId: intent.id, formData: { clientSecret: intent.client_secret, returnUrl } }
}

async function charge(stripe: Stripe, request: TokenCharge): Promise<PaymentState> {
  const { customer, paymentMethod: payment_method } = unpackToken(request.token)
  const fields = { ...intentFields(request), ...priceFields(request), customer, payment_method }
  try {
    const intent = await stripe.paymentIntents.create(
      { ...fields, off_session: true, confirm: true },
      { idempotencyKey: request.id },
    )
    return stateOf(intent, 'token')
  } catch (error) {
    const { StripeCardError, StripeInvalidRequestError } = stripe.errors
    if (error instanceof StripeCardError) {
      return { providerId: error.payment_intent?.id, status: 'declined', code: declineCodeFor(error) }
    }
    if (!(error instanceof StripeInvalidRequestError)) throw error
    if (error.param === 'payment_method' || error.param === 'customer')
      return { status: 'declined', code: '5.02' }
    if (error.param === 'amount') return { status: 'declined', code: '2.11' }
    throw error
  }
}

/** A charge whose reply was lost is in its customer's list at once. Search can lag by an hour. */
async function findIntent(stripe: Stripe, { id, providerId, createdAt, charge: sent }: PaymentQuery) {
  if (providerId) return retrieve(stripe, providerId)
  if (!sent) return undefined
  const { customer } = unpackToken(sent.token)
  // An erased buyer's token is gone, so their charge is found by its time.
  const secondsAt = (offset: number) => Math.floor((createdAt.getTime() + offset) / 1000)
  const among = customer
    ? { customer }
    : { created: { gte: secondsAt(-longestTransit), lte: secondsAt(longestTransit) } }
  for await (const intent of stripe.paymentIntents.list({ ...among, limit: 100 })) {
    if (intent.metadata.attempt_id === id) return intent
  }
  return undefined
}

async function lookUp(stripe: Stripe, payment: PaymentQuery): Promise<PaymentState> {
  const intent = await findIntent(stripe, payment)
  if (!intent) return { status: 'not_found' }
  const state = stateOf(intent, payment.charge ? 'token' : 'form')
  if (state.status !== 'succeeded' || isSetup(intent.id)) return state
  return { ...state, ...(await moneyBack(stripe, intent.id)) }
}

async function cancel(stripe: Stripe, payment: PaymentQuery): Promise<PaymentState> {
  const state = await lookUp(stripe, payment)
  const { providerId } = state
  if (state.status !== 'awaiting_buyer' || !providerId) return state
  try {
    await (isSetup(providerId) ? stripe.setupIntents : stripe.paymentIntents).cancel(providerId)
    return { providerId, status: 'void' }
  } catch (error) {
    // The buyer has paid in the meantime.
    if (isRefusal(stripe, error)) return lookUp(stripe, payment)
    throw error
  }
}

async function refund(stripe: Stripe, request: RefundRequest): Promise<RefundAnswer> {
  const { id, payment } = request
  const amount = toStripeAmount(request.amount, request.currency)
  const payment_intent = payment.providerId
  if (amount === undefined || !payment_intent) return { status: 'failed' }
  // An idempotency key lapses after a day, and replays a status that may have moved on.
  const earlier = await all(stripe.refunds.list({ payment_intent, limit: 100 }))
  try {
    const { status, providerId } = refundReport(
      earlier.find(({ metadata }) => metadata?.refund_id === id) ??
        (await stripe.refunds.create(
          { payment_intent, amount, metadata: { refund_id: id } },
          { idempotencyKey: id },
        )),
    )
    return { status, providerId }
  } catch (error) {
    if (isRefusal(stripe, error)) return { status: 'failed' }
    throw error
  }
}

export function createStripeProvider(settings: StripeSettings): PaymentProvider {
  const stripe = () => clientFor(settings)
  return {
    start: async (request) => start(await stripe(), request),
    charge: async (request) => charge(await stripe(), request),
    lookUp: async (payment) => lookUp(await stripe(), payment),
    void: async (payment) => cancel(await stripe(), payment),
    refund: async (request) => refund(await stripe(), request),
    list: async (from, to) => listMovements(await stripe(), from, to),

    async verifyWebhook(rawBody, headers) {
      const { webhooks, errors } = await stripe()
      const signature = headers.get('stripe-signature')
      if (!signature) return undefined
      try {
        return paymentsIn(webhooks.constructEvent(rawBody, signature, settings.webhookSecret))
      } catch (error) {
        if (error instanceof errors.StripeSignatureVerificationError) return undefined
        throw error
      }
    },
  }
}
