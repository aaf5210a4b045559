import { expect, type Page } from '@playwright/test'
import { payingCard } from '#core/billing/test-cards.ts'
import { createApiClient, type ApiClient } from './api-client.ts'
import { newEmail } from './browser-test.ts'

export const password = 'Correct-horse-1'

/** Calls the API with the page's own cookies. */
export const clientIn = (page: Page) =>
  createApiClient(async (path, { method, headers, body }) => {
    const answer = await page.request.fetch(path, {
      method,
      headers: Object.fromEntries(headers as []),
      data: body,
    })
    const type = answer.headers()['content-type'] ?? ''
    return new Response(await answer.text(), { status: answer.status(), headers: { 'content-type': type } })
  })

/** Calls the API as some other browser. */
export const clientElsewhere = (server: { url: string }) =>
  createApiClient((path, init) => fetch(server.url + path, init))

export async function register(client: ApiClient, metadata = {}) {
  const email = newEmail()
  await client.ok('POST /auth/web/funnel/register', { login: email, client_id: email, metadata })
  return email
}

/** Pays for one month: $9.99, then $19.98. */
export async function payForMonth(client: ApiClient, email: string, card = payingCard) {
  const order = { product_id: '1month_9.99_19.98_USD', price: 9.99, email }
  const { order_id } = await client.ok('POST /payments/no-auth/subs', order)
  await client.ok('POST /sandbox/pay', { order_id, card })
}

/** A buyer made through the API, and signed in wherever `client` keeps its cookies. */
export async function subscribe(
  client: ApiClient,
  { card = payingCard, hasPassword = true, hasAddOns = false, name } = {},
) {
  const email = await register(client, { name })
  await payForMonth(client, email, card)
  if (hasAddOns) {
    await client.ok('POST /payments/one-time', { product_id: 'focus_workbook', price: 14.99 })
    await client.ok('POST /payments/recurring-upsell', { product_id: 'focus_sounds', price: 4.99 })
  }
  if (hasPassword) await client.ok('POST /auth/password/edit', { password })
  return { email, subscriptions: async () => (await client.ok('GET /profile')).subscriptions }
}

/** The newest link to `path` in this mailbox, once there is one. */
export async function mailedLink(server, email: string, path: string): Promise<string> {
  const find = async () =>
    (await server.mails(email))
      .flatMap(({ text }) => text.match(/https?:\/\/\S+/g) ?? [])
      .map((link) => new URL(link))
      .find((link) => link.pathname === path && link.search)
  await expect.poll(find).toBeDefined()
  return path + (await find()).search
}
