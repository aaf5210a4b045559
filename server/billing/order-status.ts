import type { OrderStatus } from '#core/api/billing-routes.ts'
import type { AppContext } from '../context.ts'
import { refreshAttempt } from './attempts.ts'
import { hasExpired } from './janitor.ts'
import { findOrder, isOpen, latestAttempt, readOrder } from './records.ts'
import type { Attempt, Order } from './tables.ts'

function statusOf(order: Order, attempt: Attempt | undefined, now: Date): OrderStatus['status'] {
  if (order.status !== 'open') return order.status
  if (isOpen(attempt) && !attempt.awaitsBuyer) return 'pending'
  if (attempt?.status === 'declined') return 'declined'
  return hasExpired(order, now) || order.payableUntil === null ? 'closed' : 'unpaid'
}

/** From our records alone. */
export async function recordedStatus({ db, clock }: AppContext, orderId: string): Promise<OrderStatus> {
  // In this order, so that a payment settled between the two reads shows as paid.
  const attempt = await latestAttempt(db, orderId)
  return describeOrder(await readOrder(db, orderId), attempt, clock.now())
}

function describeOrder(order: Order, attempt: Attempt | undefined, now: Date): OrderStatus {
  const status = statusOf(order, attempt, now)
  return {
    order_id: order.id,
    purchased: status === 'paid',
    pending: status === 'pending',
    status,
    decline_code: (status === 'declined' && attempt?.declineCode) || undefined,
    product_id: order.productId,
    amount: order.amount,
    currency: order.currency,
    payment_method: attempt?.method,
  }
}

/** Asks the provider about an open attempt first, so a lost reply or a slow webhook keeps no buyer waiting. */
export async function orderStatus(context: AppContext, orderId: string): Promise<OrderStatus> {
  const order = await findOrder(context.db, orderId)
  if (order?.mode !== context.settings.mode) {
    return { order_id: orderId, purchased: false, pending: false, status: 'closed' }
  }
  const attempt = await latestAttempt(context.db, order.id)
  if (order.status === 'paid' && !isOpen(attempt)) return describeOrder(order, attempt, context.clock.now())
  const isUnheard = isOpen(attempt) && !(await refreshAttempt(context, attempt))
  const status = await recordedStatus(context, order.id)
  return isUnheard && status.status === 'unpaid' ? { ...status, pending: true, status: 'pending' } : status
}
