import type { OrderStatus } from '#core/api/billing-routes.ts'
import { api } from '../api.ts'
import { wait } from '../retry.ts'

const polls = 3
const pollGapMs = 4000

/** Undefined when the server could not be asked, which says nothing about the payment. */
export const readOrder = (orderId: string): Promise<OrderStatus | undefined> =>
  api('GET /payments/orders/status', { order_ids: [orderId] }).then(
    ({ orders }) => orders[0],
    () => undefined,
  )

const isSettled = (order: OrderStatus | undefined) =>
  order !== undefined && ['paid', 'declined', 'closed'].includes(order.status)

export const isUndecided = (order: OrderStatus | undefined): boolean => !order || order.pending

/** Asks up to three times, four seconds apart, and gives the last answer. */
export async function pollOrder(orderId: string, signal?: AbortSignal): Promise<OrderStatus | undefined> {
  for (let poll = 1; ; poll++) {
    const order = await readOrder(orderId)
    if (isSettled(order) || poll === polls) return order
    await wait(pollGapMs)
    signal?.throwIfAborted()
  }
}
