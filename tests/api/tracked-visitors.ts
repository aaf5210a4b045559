import { eq, sql } from 'drizzle-orm'
import { copy } from '#scripts/starter/build/text.ts'
import { funnelEvents, visits } from '#server/tracking/tables.ts'
import { trackerIds } from '../stand-ins/trackers.ts'
import { smallFunnel } from '../support/small-funnel.ts'
import { newAddress, syncRoute } from './buyers.ts'
import { documentIn } from './shop.ts'

export const iphone =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1'

const healthFunnel = (id, adEvents?) =>
  smallFunnel(id).map((document) => {
    if (document._type === 'funnel')
      return { ...document, isHealthRelated: true, healthRetentionDays: 30, adEvents }
    return document._id.endsWith('-email') ? { ...document, consentText: copy('I agree.') } : document
  })

/** Three funnels of `sleep`, the conditional `naps` and `email`. `insomnia` and `apnoea` are about health. */
export const publishTrackedFunnels = (api) =>
  api.publish((documents) => {
    documents.push(...smallFunnel('rest'), ...healthFunnel('insomnia', 'on'), ...healthFunnel('apnoea'))
    Object.assign(documentIn(documents, 'siteSettings'), {
      pixelId: trackerIds.metaPixel,
      otherPixelIds: [trackerIds.metaIqPixel],
      tiktokPixelId: trackerIds.tiktokPixel,
      amplitudeApiKey: trackerIds.amplitudeKey,
    })
  })

export const event = (name, properties = {}, at?) => ({ id: crypto.randomUUID(), name, properties, at })
export const view = (step, previous?, previous_ms?) => event('step_view', { step, previous, previous_ms })
export const answer = (step, ...values) => event('step_answer', { step, values })

export async function visitor(
  api,
  funnel,
  { country = 'US', cookies = {}, headers = {}, id = crypto.randomUUID() } = {},
) {
  const browser = api.client({ headers: { 'user-agent': iphone, 'cf-ipcountry': country, ...headers } })
  for (const [name, value] of Object.entries({ VISITOR_ID: id, ...cookies })) browser.cookies.set(name, value)
  await browser.call('HEAD /auth/web/client')
  const { version } = await browser.ok('GET /funnels/:funnel/version', { funnel })
  const visit = { visitor_id: id, funnel, version, language: 'en' }
  const email = newAddress()
  const rows = () => api.db.select().from(visits).where(eq(visits.visitorId, id)).orderBy(visits.id)
  async function order() {
    const [{ product_id, price }] = (await browser.ok('GET /payments/catalog', { visit })).subscriptions
    return (await browser.ok('POST /payments/no-auth/subs', { visit, email, product_id, price })).order_id
  }
  const pay = (order_id, card = '4242424242424242') => browser.call('POST /sandbox/pay', { order_id, card })
  return {
    ...browser,
    id,
    visit,
    email,
    rows,
    order,
    pay,
    row: async () => (await rows()).at(-1),
    send: (events, more = {}) => browser.ok('POST /events', { visit, events, ...more }),
    /** The raw events, as text. */
    stored: async () =>
      (
        await api.db
          .select({ text: sql`event || properties::text` })
          .from(funnelEvents)
          .where(eq(funnelEvents.visitorId, id))
      ).map(({ text }) => text),
    register: (granted?) =>
      browser.ok(syncRoute, {
        login: email,
        client_id: id,
        visit,
        consents: granted === undefined ? {} : { health_data: { granted, wording: 'I agree.' } },
      }),
    async buy() {
      const orderId = await order()
      await pay(orderId)
      await browser.ok('GET /payments/no-auth/get-session', { email, order_id: orderId })
      await api.settle()
      return orderId
    },
  }
}
