import { isUuid } from '../../records.ts'
import type { Movement } from '../provider.ts'
import { isWithin, monthsOf } from '../spans.ts'
import { orderAnswer, reportPage, unexpected } from './answers.ts'
import type { SolidSettings } from './settings.ts'
import { postSigned } from './signing.ts'

const kinds: Record<string, Movement['kind']> = { settle: 'charge', refund: 'refund' }
const written = (time: Date) => time.toISOString().slice(0, 19).replace('T', ' ')

/** Our own orders that changed in a span. A channel may hold those of other products too. */
async function ordersChanged({ keys, reportsUrl }: SolidSettings, report: string, from: Date, to: Date) {
  const orders = new Map<string, ReturnType<typeof reportPage.parse>['orders'][number]>()
  for (const [start, end] of monthsOf(from, to)) {
    let next: string | undefined
    do {
      const span = { date_from: written(start), date_to: written(end), next_page_iterator: next }
      const body = await postSigned(keys, `${reportsUrl}/${report}`, span)
      const refusal = orderAnswer.parse(body)
      if (refusal.error) throw unexpected(refusal)
      const page = reportPage.parse(body)
      for (const order of page.orders) if (isUuid(order.order_id)) orders.set(order.order_id, order)
      next = page.metadata?.next_page_iterator ?? undefined
    } while (next)
  }
  return [...orders.values()]
}

/** Reports go by an order's last change, so one that moved money in the span may be filed under any day since. */
export async function listMovements(settings: SolidSettings, from: Date, to: Date, now: Date) {
  const [paid, disputed] = await Promise.all([
    ordersChanged(settings, 'card-orders', from, now),
    ordersChanged(settings, 'card-orders/chargebacks', from, now),
  ])
  const movements: Movement[] = []
  for (const { order_id: attemptId, transactions } of paid) {
    for (const { id, operation, status, amount, currency, created_at } of transactions) {
      const kind = kinds[operation]
      if (!kind || status !== 'success' || amount === 0 || !isWithin(created_at, from, to)) continue
      const providerId = kind === 'refund' ? id : undefined
      movements.push({ kind, payment: { attemptId }, providerId, amount, currency })
    }
  }
  for (const { order_id: attemptId, chargebacks } of disputed) {
    for (const { id, amount, currency, created_at, dispute_date } of chargebacks) {
      if (!isWithin(created_at ?? dispute_date ?? from, from, to)) continue
      movements.push({ kind: 'dispute', payment: { attemptId }, providerId: id, amount, currency })
    }
  }
  return movements
}
