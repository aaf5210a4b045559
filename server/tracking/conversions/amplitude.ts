import { z } from 'zod'
import { postJson } from './post-json.ts'
import { isBusy, type Report, type Sale, type Service } from './service.ts'

const reply = z.object({ error: z.string().optional() })

const shortestId = 5

/** Named as the browser names its copy, which has the same `insert_id` and device. */
function described({ kind, productId, method, screen }: Sale, orderId: string) {
  const plan = { subscription: productId, payment_method: method ?? undefined }
  if (kind === 'renewal') return { event_type: 'renewal', event_properties: plan }
  return kind === 'subscription'
    ? { event_type: 'purchase', event_properties: { ...plan, screen: screen ?? undefined } }
    : { event_type: 'upsell_purchase', event_properties: { order_id: orderId, product_id: productId } }
}

const eventsOf = ({ ad: { id, at, visitorId, price }, sale }: Report) =>
  sale
    ? {
        ...described(sale, id),
        insert_id: id,
        time: at.getTime(),
        user_id: sale.accountId,
        device_id: visitorId.length >= shortestId ? visitorId : undefined,
        revenue: price?.value,
        currency: price?.currency,
      }
    : []

/** The HTTP V2 API. */
export const amplitude: Service = {
  mergesForHours: 7 * 24,
  needsToken: false,
  idIn: (trackers) => trackers.amplitude?.apiKey,
  originFor: (trackers) =>
    trackers.amplitude?.zone === 'EU' ? 'https://api.eu.amplitude.com' : 'https://api2.amplitude.com',
  async send({ id, origin }, reports) {
    const body = { api_key: id, events: reports.flatMap(eventsOf) }
    const { status, answer } = await postJson(`${origin}/2/httpapi`, {}, body, reply)
    if (status === 200) return { is: 'sent' }
    const error = `HTTP ${status}. ${answer?.error ?? ''}`.trim()
    if (isBusy(status)) return { is: 'postponed', error }
    const isEventsFault = status === 413 || (status === 400 && !/api.key/i.test(error))
    return { is: 'rejected', error, blames: isEventsFault ? 'event' : 'account' }
  },
}
