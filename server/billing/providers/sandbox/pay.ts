import { ApiError } from '#core/api/errors.ts'
import type { SandboxPayment } from '#core/api/sandbox-routes.ts'
import type { AppContext } from '../../../context.ts'
import { alreadySubscribed, attemptToPay, startAtProvider } from '../../hosted-payment.ts'
import { hasExpired } from '../../janitor.ts'
import { orderStatus } from '../../order-status.ts'
import { findOrder, latestAttempt, liveSubscription, readOrder, withBuyer } from '../../records.ts'
import { advanceSubscription } from '../../renewal.ts'
import type { Order } from '../../tables.ts'
import { answerChallenge, readPayment, submitCard } from './bank.ts'

// The sandbox's card form. A real provider's form talks to the provider alone; this one knows our orders,
// so that a script needs nothing but an order id.

const cannotBePaid = () =>
  new ApiError('validationFailed', 'This order was replaced or has expired. Order again.')

async function hostedOrder(context: AppContext, orderId: string): Promise<Order> {
  const order = await findOrder(context.db, orderId)
  if (order?.mode !== 'sandbox') throw new ApiError('validationFailed', 'order_id names no order.')
  if (!order.payableUntil) throw new ApiError('validationFailed', 'This order is charged to the saved card.')
  return order
}

async function outcome(context: AppContext, order: Order, attemptId?: string): Promise<SandboxPayment> {
  const { order_id, status, decline_code } = await orderStatus(context, order.id)
  if (status === 'paid' && order.kind === 'card-change' && order.subscriptionId) {
    await advanceSubscription(context, { id: order.subscriptionId, accountId: order.accountId })
  }
  if (status === 'closed') {
    const isSubscribed =
      order.kind === 'subscription' && (await liveSubscription(context, context.db, order.accountId))
    throw isSubscribed ? alreadySubscribed() : cannotBePaid()
  }
  if (status !== 'unpaid') return { order_id, status, decline_code }

  const payment = attemptId ? await readPayment(context, attemptId) : undefined
  if (payment?.state === 'challenge') return { order_id, status: 'challenge' }
  // Another request has already opened the next attempt.
  if (payment?.declineCode) return { order_id, status: 'declined', decline_code: payment.declineCode }
  throw cannotBePaid()
}

export async function payWithCard(
  context: AppContext,
  orderId: string,
  card: string,
): Promise<SandboxPayment> {
  const known = await hostedOrder(context, orderId)
  const committed = await withBuyer(context, known.accountId, async (work) => {
    const order = await readOrder(work.tx, orderId)
    const latest = await latestAttempt(work.tx, orderId)
    if (order.status !== 'open' || !latest) return undefined
    if (!hasExpired(order, work.now))
      return attemptToPay(work, order, { provider: 'sandbox', method: latest.method })
    if (latest.status === 'declined') throw cannotBePaid()
    return undefined
  })
  if (!committed) return outcome(context, known)

  const { attempt } = committed
  if (attempt.status === 'unknown') {
    await startAtProvider(context, committed, { origin: context.settings.publicUrl, path: '/' })
  }
  const { isReplyLost } = await submitCard(context, attempt.id, card)
  if (isReplyLost) throw new ApiError('internal', "The payment provider's answer was lost.")
  return outcome(context, known, attempt.id)
}

export async function passChallenge(
  context: AppContext,
  orderId: string,
  passed: boolean,
): Promise<SandboxPayment> {
  const order = await hostedOrder(context, orderId)
  const attempt = await latestAttempt(context.db, orderId)
  if (attempt && (await readPayment(context, attempt.id))?.state === 'created') {
    throw new ApiError('validationFailed', 'This order has no 3-D Secure challenge to answer.')
  }
  if (attempt && order.status === 'open') await answerChallenge(context, attempt.id, passed)
  return outcome(context, order, attempt?.id)
}
