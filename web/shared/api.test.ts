import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { api, NetworkError } from './api.ts'
import { withRetries } from './retry.ts'
import { refreshToken, setRefreshToken } from './session.ts'

const ok = (data) => Response.json({ data })
const failure = (code, status = 401) => Response.json({ error: { code, message: 'No.' } }, { status })

function serverAnswers(...responses) {
  const fetch = vi.fn(async () => {
    const next = responses.shift()
    if (next instanceof Error) throw next
    return next
  })
  vi.stubGlobal('fetch', fetch)
  return () => fetch.mock.calls.map(([url, init]) => ({ url, ...init }))
}

beforeEach(() => {
  vi.stubGlobal('document', { documentElement: { dataset: { apiKey: 'key' } } })
  vi.stubGlobal('addEventListener', () => {})
  setRefreshToken('first')
})
afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

test('every request carries the key, the version and cookies, and a list goes in the query as name[]', async () => {
  const sent = serverAnswers(ok({ orders: [] }))
  expect(await api('GET /payments/orders/status', { order_ids: ['a', 'b&c'] })).toEqual({ orders: [] })
  expect(sent()[0]).toMatchObject({
    url: '/api/payments/orders/status?order_ids%5B%5D=a&order_ids%5B%5D=b%26c',
    credentials: 'include',
    headers: { 'x-api-key': 'key', version: '1', 'content-type': 'application/json' },
  })
})

test('a session issue refreshes the token, stores the new one and repeats the request', async () => {
  const sent = serverAnswers(failure(401020), ok({ refreshToken: 'second' }), ok({ email: 'a@example.com' }))
  expect(await api('GET /profile', {})).toEqual({ email: 'a@example.com' })
  expect(sent()[1]).toMatchObject({
    url: '/api/auth/token/refresh',
    headers: { authorization: 'Bearer first' },
  })
  expect(refreshToken()).toBe('second')
})

test('a request is repeated only once', async () => {
  const sent = serverAnswers(failure(401020), ok({ refreshToken: 'second' }), failure(401020))
  await expect(api('GET /profile', {})).rejects.toMatchObject({ code: 401020 })
  expect(sent()).toHaveLength(3)
})

test('requests that fail together share one refresh', async () => {
  const sent = serverAnswers(failure(401020), failure(401020), ok({ refreshToken: 'second' }), ok({}), ok({}))
  await Promise.all([api('GET /profile', {}), api('GET /profile', {})])
  expect(sent().filter(({ url }) => url.endsWith('/refresh'))).toHaveLength(1)
})

test.each([
  ['is refused', () => failure(400007, 400)],
  ['returns no token', () => ok({})],
])('the stored token is removed when the refresh %s', async (_case, answer) => {
  serverAnswers(failure(401020), answer())
  await expect(api('GET /profile', {})).rejects.toMatchObject({ code: 401020 })
  expect(refreshToken()).toBeUndefined()
})

test('a refresh that never reaches the server keeps the token', async () => {
  serverAnswers(failure(401020), new TypeError('Failed to fetch'))
  await expect(api('GET /profile', {})).rejects.toBeInstanceOf(NetworkError)
  expect(refreshToken()).toBe('first')
})

test('loading retries five times, from 350 ms, doubling the delay', async () => {
  vi.useFakeTimers({ now: 0 })
  const tries = []
  const loading = withRetries(() => Promise.reject(new Error(`try ${tries.push(Date.now())}`))).catch(
    (error) => error,
  )
  await vi.runAllTimersAsync()
  expect((await loading).message).toBe('try 6')
  expect(tries).toEqual([0, 350, 1050, 2450, 5250, 10_850])
})
