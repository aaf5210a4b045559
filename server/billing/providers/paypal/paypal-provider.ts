import type { AppContext } from '../../../context.ts'
import { hour, later, minute } from '../../waits.ts'
import { brandName, fitted } from '../descriptions.ts'
import type {
  Handoff,
  PaymentProvider,
  PaymentQuery,
  PaymentRequest,
  PaymentState,
  StartRequest,
  TokenCharge,
} from '../provider.ts'
import { amountField, approvalLink, type Order, orderAnswer } from './answers.ts'
import { createClient, Refusal, unless } from './client.ts'
import { declineCodeFor } from './decline-codes.ts'
import { disputesOf, refund, refundReport } from './money-back.ts'
import { findOrderId, listMovements } from './reports.ts'
import type { PaypalSettings } from './settings.ts'
import { isRevoked, readSetupId, savedAccount, setupState, startSetup, vaultIdOf, vaulting } from './vault.ts'
import { verifyWebhook } from './webhooks.ts'

const ordersPath = '/v2/checkout/orders'
/** PayPal remembers a request's id for six hours. After that a repeat could charge again. */
const safeToRepeat = 5 * hour
const longestVaulting = 10 * minute

interface Handling {
  paidBy: 'form' | 'token'
  /** An order cannot be cancelled, but takes no money until we capture it. */
  mayCapture: boolean
}

const orderFields = (request: PaymentRequest, paypal: object) => ({
  intent: 'CAPTURE',
  purchase_units: [
    {
      amount: amountField(request),
      description: fitted(request.description, 127),
      invoice_id: request.id,
      custom_id: request.id,
    },
  ],
  payment_source: { paypal },
})

function stateOf(order: Order, { paidBy, mayCapture }: Handling, now: Date): PaymentState {
  const { id: providerId, capture } = order
  if (!capture) {
    if (order.status === 'VOIDED' || !mayCapture) return { providerId, status: 'void' }
    if (paidBy === 'token') return { providerId, status: 'declined', code: '2.06' }
    return { providerId, status: 'awaiting_buyer' }
  }
  if (capture.status === 'DECLINED' || capture.status === 'FAILED') {
    return { providerId, status: 'declined', code: '3.08' }
  }
  const saved = paidBy === 'form' ? savedAccount(order.vault) : undefined
  const isVaulting = order.vault && !saved && now < later(capture.create_time ?? new Date(0), longestVaulting)
  if (capture.status === 'PENDING' || (paidBy === 'form' && isVaulting))
    return { providerId, status: 'processing' }
  return {
    providerId,
    status: 'succeeded',
    ...capture.amount,
    saved,
    refunds: order.refunds.map(refundReport),
  }
}

export function createPaypalProvider(context: AppContext, settings: PaypalSettings): PaymentProvider {
  const paypal = createClient(settings)
  const { clock } = context
  const readOrder = (id: string) => paypal.get(orderAnswer, `${ordersPath}/${id}`)

  async function complete(order: Order, handling: Handling): Promise<PaymentState> {
    const isReady = order.status === 'APPROVED' || (order.status === 'CREATED' && handling.paidBy === 'token')
    if (order.capture || !isReady || !handling.mayCapture) return stateOf(order, handling, clock.now())
    try {
      const captured = await paypal.post(
        orderAnswer,
        `${ordersPath}/${order.id}/capture`,
        {},
        `capture-${order.id}`,
      )
      return stateOf(captured, handling, clock.now())
    } catch (error) {
      const code = declineCodeFor(error)
      if (code) return { providerId: order.id, status: 'declined', code }
      if (!(error instanceof Refusal) || error.issue !== 'ORDER_ALREADY_CAPTURED') throw error
      return stateOf(await readOrder(order.id), handling, clock.now())
    }
  }

  async function start(request: StartRequest): Promise<Handoff> {
    const { origin, returnPaths, providerId } = request
    const experience = {
      brand_name: fitted(brandName(context, request.payer.language), 127),
      shipping_preference: 'NO_SHIPPING',
      return_url: origin + returnPaths.approved,
      cancel_url: origin + returnPaths.cancelled,
    }
    if (request.amount === 0) return startSetup(paypal, request, experience)
    const fields = orderFields(request, {
      attributes: { vault: { ...vaulting, store_in_vault: 'ON_SUCCESS' } },
      experience_context: {
        ...experience,
        user_action: 'PAY_NOW',
        payment_method_preference: 'IMMEDIATE_PAYMENT_REQUIRED',
      },
    })
    const order = await (providerId
      ? readOrder(providerId)
      : paypal.post(orderAnswer, ordersPath, fields, request.id))
    return {
      providerId: order.id,
      formData: { token: order.id },
      redirectUrl: approvalLink(order.links, request),
    }
  }

  async function charge(request: TokenCharge): Promise<PaymentState> {
    const vaultId = await vaultIdOf(paypal, request.token)
    // Not saved yet, so worth another try.
    if (!vaultId) return { status: 'declined', code: '2.11' }
    const fields = orderFields(request, {
      vault_id: vaultId,
      stored_credential: {
        payment_initiator: request.occasion === 'offer' ? 'CUSTOMER' : 'MERCHANT',
        usage: 'SUBSEQUENT',
        usage_pattern: 'RECURRING_PREPAID',
      },
    })
    let order: Order
    try {
      order = await paypal.post(orderAnswer, ordersPath, fields, request.id)
    } catch (error) {
      const code = declineCodeFor(error)
      if (code) return { status: 'declined', code }
      const mayBeRevoked = error instanceof Refusal && [403, 404].includes(error.status)
      if (mayBeRevoked && (await isRevoked(paypal, vaultId))) return { status: 'declined', code: '5.02' }
      throw error
    }
    return complete(order, { paidBy: 'token', mayCapture: true })
  }

  /** Without the app's right to read disputes, a payment must still settle. */
  async function readableDisputes(order: Order) {
    const disputes = await disputesOf(paypal, order).catch(unless(403))
    if (!disputes)
      context.log.error('The PayPal app may not read disputes. Turn on "Customer disputes" for it.')
    return disputes
  }

  async function examine(payment: PaymentQuery, mayCapture: boolean): Promise<PaymentState> {
    const { id, createdAt, charge: sent } = payment
    const setup = readSetupId(payment.providerId)
    if (setup) return setupState(paypal, setup, mayCapture)

    let orderId = payment.providerId ?? undefined
    // Orders cannot be looked up by our id. A lost charge is found by repeating it, or later in the reports.
    if (!orderId && sent) {
      const lastRepeat = later(createdAt, safeToRepeat)
      if (mayCapture && clock.now() < lastRepeat) return charge(sent)
      orderId = await findOrderId(paypal, id, later(createdAt, -hour), later(lastRepeat, hour))
    }
    if (!orderId) return { status: 'not_found' }

    // PayPal forgets an order that nobody approves.
    const order = await readOrder(orderId).catch(unless(404))
    if (!order) return { status: 'void' }
    const state = await complete(order, { paidBy: sent ? 'token' : 'form', mayCapture })
    return state.status === 'succeeded' ? { ...state, disputes: await readableDisputes(order) } : state
  }

  return {
    start,
    charge,
    lookUp: (payment) => examine(payment, !payment.isClosed),
    void: (payment) => examine(payment, false),
    refund: (request) => refund(paypal, request),
    list: (from, to) => listMovements(paypal, from, to),
    verifyWebhook: (rawBody, headers) => verifyWebhook(paypal, settings.webhookId, rawBody, headers),
  }
}
