import { randomUUID } from 'node:crypto'
import { parse } from 'csv-parse/sync'
import { payingCard } from '#core/billing/test-cards.ts'
import { adminToken } from '../support/api-client.ts'
import { newAddress, syncRoute } from './buyers.ts'

const phone =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1'

/** A browser that reports its steps as the site does. */
export async function visitor(api, funnel, { attribution, country = 'US' } = {}) {
  const browser = api.client({ headers: { 'user-agent': phone, 'cf-ipcountry': country } })
  const live = (await api.context.content.liveFunnels()).find(({ funnelId }) => funnelId === funnel)
  const visit = { visitor_id: randomUUID(), funnel, version: live.version, language: 'en' }
  const email = newAddress()
  let previous
  async function send(...events) {
    const batch = events.map(([name, properties]) => ({ id: randomUUID(), name, properties }))
    const { dropped } = await browser.ok('POST /events', { visit, attribution, events: batch })
    if (dropped.length > 0) throw new Error(dropped[0].reason)
  }
  const leaving = (seconds) => (previous ? { previous, previous_ms: seconds * 1000 } : {})
  const self = {
    ...browser,
    email,
    visit,
    send,
    /** After `seconds` on the step before, and with its `answer`. */
    async see(step, seconds = 0, answer?) {
      const answered = answer ? [['step_answer', { step: previous, values: [answer] }]] : []
      await send(...answered, ['step_view', { step, ...leaving(seconds) }])
      previous = step
    },
    async register({ marketing, name, health } = {}) {
      const consents = {
        ...(marketing && { marketing: { granted: true, wording: 'Send me tips' } }),
        ...(health && { health_data: { granted: true, wording: 'Keep my answers' } }),
      }
      const body = { login: email, client_id: visit.visitor_id, visit, consents, metadata: { name } }
      self.customer = (await browser.ok(syncRoute, body)).customer_guid
    },
    reachPaywall: () => send(['quiz_complete', leaving(20)], ['paywall_view']),
    async pay(card = payingCard) {
      const [{ product_id, price }] = (await browser.ok('GET /payments/catalog', { visit })).subscriptions
      const { order_id } = await browser.ok('POST /payments/no-auth/subs', {
        visit,
        product_id,
        price,
        email,
      })
      await browser.call('POST /sandbox/pay', { order_id, card })
      await browser.call('GET /payments/no-auth/get-session', { email, order_id })
    },
  }
  await send(['funnel_start'])
  return self
}

export async function importSpend(api, body, query = {}) {
  const response = await api.app.request(
    `http://localhost:3000/api/admin/results/spend?${new URLSearchParams(query)}`,
    { method: 'POST', body, headers: { authorization: `Bearer ${adminToken}` } },
    { incoming: { socket: { remoteAddress: '192.0.2.200' } } },
  )
  return response.json()
}

export const csvOf = async (answer) => parse((await answer).text, { columns: true, bom: true })
