import { startProviders } from '../stand-ins/payments/all-providers.ts'
import { action, expect, test as base } from './browser-test.ts'
import { openCheckout } from './buying.ts'
import { funnelSelling } from './funnel-selling.ts'
import { reachPaywall } from './quiz-steps.ts'
import { startServer } from './running-server.ts'

export const sendWebhooks = (standIns, url) => {
  for (const name of ['solid', 'stripe', 'paypal'])
    standIns[name].sendWebhooksTo(`${url}/api/webhooks/payments/${name}`)
}

/** One server with all three providers. The funnel `adhd` sells through Solidgate, which is its default. */
export const test = base.extend({
  standIns: [
    async ({}, use) => {
      const standIns = await startProviders()
      await use(standIns)
      await standIns.close()
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ standIns }, use) => {
      const server = await startServer(standIns.env)
      sendWebhooks(standIns, server.url)
      const starter = await server.store.fetch('*[_type in ["funnel", "region", "tariff", "tariffSet"]]')
      const documents = [
        ...funnelSelling(starter, 'stripe', { provider: 'stripe' }),
        ...funnelSelling(starter, 'yen', { provider: 'solid', currency: 'JPY', price: 1980 }),
        ...funnelSelling(starter, 'won', { provider: 'stripe', currency: 'KRW', price: 9900 }),
      ]
      await server.store.mutate(documents.map((create) => ({ create })))
      await server.contentStatus()
      await use(server)
      await server.stop()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  keptContracts: [
    async ({ context, standIns }, use) => {
      const elsewhere = []
      await context.route(/^https?:\/\/(?!localhost[:/]|127\.0\.0\.1[:/])/, (route) => {
        elsewhere.push(route.request().url())
        return route.abort()
      })
      await use()
      expect(elsewhere, 'requests to other machines').toEqual([])
      expect(standIns.violations()).toEqual([])
    },
    { auto: true },
  ],
})

export const cardFrame = (page) => page.frameLocator('iframe[title="Card details"]')

export async function reachCheckout(page, funnel = 'adhd') {
  const email = await reachPaywall(page, { funnel })
  await openCheckout(page)
  return email
}

export async function typeCard(page, number) {
  const typed = { 'Card number': number, 'Expiry date': '12/45', 'Security code': '123' }
  // A hidden frame's fields look visible from within.
  await expect(page.locator('iframe[title="Card details"]')).toBeVisible()
  for (const [label, text] of Object.entries(typed)) await cardFrame(page).getByLabel(label).fill(text)
}

export async function payWithCard(page, number) {
  await typeCard(page, number)
  await action(page, 'pay').click()
}

/** What a stand-in's books gain from now on. */
export function watchBooks(standIn) {
  const { length } = standIn.books()
  return () => standIn.books().slice(length)
}
