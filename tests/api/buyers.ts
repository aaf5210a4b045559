import { randomUUID } from 'node:crypto'
import { payingCard } from '#core/billing/test-cards.ts'

export const newAddress = () => `${randomUUID()}@example.com`

export const registerRoute = 'POST /auth/web/funnel/register'
export const syncRoute = 'POST /payments/no-auth/sync-customer-data'

/** A browser that has just registered a new address. */
export async function registered(api, { password, ...fields }: Record<string, unknown> = {}) {
  const browser = api.client()
  const email = newAddress()
  const { uuid, refreshToken } = await browser.ok(registerRoute, {
    login: email,
    client_id: email,
    ...fields,
  })
  if (password) await browser.ok('POST /auth/password/edit', { password })
  return { browser, email, uuid, refreshToken }
}

/** Pays for the first tariff without signing in, and returns the order's id. */
export async function pay(browser, email) {
  const { subscriptions } = await browser.ok('GET /payments/catalog')
  const { product_id, price, description } = subscriptions[0]
  const { order_id } = await browser.ok('POST /payments/no-auth/subs', {
    product_id,
    price,
    description,
    email,
  })
  await browser.ok('POST /sandbox/pay', { order_id, card: payingCard })
  return order_id
}

export const codeOf = async (answer) => (await answer).error?.code

export const refresh = (client, token) =>
  client.call('POST /auth/token/refresh', '', { authorization: `Bearer ${token}` })

export const logIn = (client, login, password) => client.call('POST /auth/web/login', { login, password })
