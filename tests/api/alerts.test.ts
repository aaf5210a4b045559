import { Webhook } from 'standardwebhooks'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { serveOnLoopback } from '../stand-ins/app-services.ts'
import { startTrackers } from '../stand-ins/trackers.ts'
import { startTestApi } from '../support/test-api.ts'
import { publishTrackedFunnels, visitor } from './tracked-visitors.ts'

const secret = `whsec_${btoa('a'.repeat(32))}`
const address = 'oncall@example.com'
const hooks = []

let api, receiver, trackers
beforeAll(async () => {
  receiver = await serveOnLoopback(async (request) => {
    hooks.push(new Webhook(secret).verify(await request.text(), Object.fromEntries(request.headers)))
    return new Response(null, { status: 204 })
  })
  trackers = await startTrackers()
  api = await startTestApi({
    env: { ...trackers.env, ALERT_WEBHOOK_URL: `${receiver.url}/secret-path`, ALERT_WEBHOOK_SECRET: secret },
  })
  await publishTrackedFunnels(api)
  await api.admin.ok('PUT /admin/alerts/recipients', { recipients: [address, 'OnCall@example.com'] })
})
afterAll(() => Promise.all([api.close(), receiver.close(), trackers.close()]))
afterEach(async () => {
  vi.restoreAllMocks()
  for (const table of ['disputes', 'attempts', 'alerts', 'visits', 'sandbox_inbox'])
    await api.db.execute(`delete from ${table}`)
  hooks.length = 0
})

/** Lets time pass, and returns what the webhook was told meanwhile. */
async function after(time) {
  await api.advance(time)
  return hooks.splice(0).map(({ type, data }) => `${type} ${data.kind}: ${data.detail}`)
}

/** Settled attempts by as many buyers, evenly spread over the last hours. `where` can leave times out. */
const history = (count, hours, { status = 'succeeded', kind = 'subscription', where = 'true' } = {}) =>
  api.connection.pool.query(
    `with made as materialized (
       select gen_random_uuid() as id, at
       from (select $1::timestamptz - n * interval '1 hour' * $3 / $2 as at from generate_series(0, $2::int - 1) n) times where ${where}
     ), buyers as (insert into accounts (id, email, created_at) select id, id, at from made),
     placed as (
       insert into orders (id, account_id, mode, kind, status, product_id, amount, currency, terms, created_at)
       select id, id, 'sandbox', $4, 'closed', 'plan', 999, 'USD', '{}', at from made)
     insert into attempts (order_id, provider, method, occasion, status, created_at, settled_at)
     select id, 'sandbox', 'solid', 'renewal', $5, at, at from made`,
    [api.now(), count, hours, kind, status],
  )

const paywallViews = (count, at) =>
  api.connection.pool.query(
    `insert into visits (mode, visitor_id, funnel_id, number, version, region, language, started_at, last_seen_at, paywall_at)
     select 'sandbox', gen_random_uuid(), 'rest', 1, 'v', 'us', 'en', $1, $1, $1 from generate_series(1, $2)`,
    [at, count],
  )

test('a test reaches the mailbox and the signed webhook, and a failure is named', async () => {
  const sendTest = () => api.admin.ok('POST /admin/alerts/test')
  expect(await sendTest()).toEqual([address, 'webhook'].map((to) => ({ to, status: 'sent', error: null })))
  expect(hooks).toMatchObject([
    { type: 'alert.test', text: expect.stringContaining('/studio/results/alerts') },
  ])
  expect(await api.mails(address)).toMatchObject([{ subject: 'Test (sandbox): Alerts reach you' }])
  receiver.failures.push(500)
  expect((await sendTest())[1]).toEqual({ to: 'webhook', status: 'failed', error: 'HTTP 500 Out of order.' })
  expect(JSON.stringify(await api.admin.ok('GET /admin/alerts'))).not.toContain('secret-path')
  const { error } = await api.admin.call('PUT /admin/alerts/recipients', { recipients: ['nobody'] })
  expect(error.message).toContain('recipients.0 must be an e-mail address')
})

test('a quiet night is no stall, a quiet morning is told once, and so is its end', async () => {
  await api.moveClock('2030-02-01T20:00:00Z')
  await history(8 * 24 * 4, 8 * 24, { where: `extract(hour from at at time zone 'utc') between 8 and 20` })
  expect(await after({ hours: 11 })).toEqual([])
  expect(await after({ hours: 3 })).toEqual([
    'alert.raised purchases_stalled: There has been no purchase for 14 hours, where about 12 are usual. 0 visitors saw the paywall in that time.',
  ])
  expect(await after({ hours: 5 })).toEqual([])
  await history(1, 1)
  expect(await after({ minutes: 5 })).toEqual([
    'alert.recovered purchases_stalled: A purchase came in 5 hours after the alert.',
  ])
  expect((await api.mails(address)).map(({ subject }) => subject)).toEqual([
    'Resolved (sandbox): Purchases have resumed',
    'Alert (sandbox): Purchases have stalled',
  ])
})

test('visitors who reach the paywall and never buy are a stall much sooner', async () => {
  await history(20, 7 * 24)
  await paywallViews(200, new Date(api.now() - 3_600_000))
  await paywallViews(90, new Date(Number(api.now()) + 1000))
  expect(await after({ minutes: 40 })).toEqual([])
  await paywallViews(30, api.now())
  expect(await after({ minutes: 5 })).toEqual([
    expect.stringContaining('120 visitors saw the paywall. Usually about 12 of them'),
  ])
})

test.each([
  ['subscription', 'declines_up'],
  ['renewal', 'renewal_declines_up'],
])('declines of a %s are held against the shop’s own usual share', async (kind, name) => {
  const tries = async (paid, declined, hours) => {
    await history(paid, hours, { kind })
    await history(declined, hours, { kind, status: 'declined' })
  }
  await tries(140, 60, 10 * 24)
  await tries(20, 10, 0.5)
  expect(await after({ minutes: 5 })).toEqual([])
  await tries(1, 39, 0.5)
  expect(await after({ minutes: 5 })).toEqual([
    expect.stringMatching(
      `raised ${name}: In the last hour, the bank declined 50 of 72 .* About 29% is usual`,
    ),
  ])
  await tries(5, 20, 0.01)
  expect(await after({ minutes: 65 })).toEqual([])
  await tries(20, 5, 0.01)
  expect(await after({ minutes: 5 })).toEqual([expect.stringContaining(`recovered ${name}`)])
  expect(await after({ minutes: 5 })).toEqual([])
})

test('a jump in disputes is told, through a webhook that was down at first', async () => {
  await history(100, 24, { kind: 'renewal' })
  const dispute = (count) =>
    api.connection.pool.query(
      `insert into disputes (attempt_id, provider, provider_id, amount, currency, status, opened_at)
       select id, 'sandbox', gen_random_uuid(), 999, 'USD', 'open', $1 from attempts limit $2`,
      [api.now(), count],
    )
  await dispute(2)
  expect(await after({ minutes: 5 })).toEqual([])
  await dispute(3)
  receiver.failures.push(503)
  expect(await after({ minutes: 5 })).toEqual([])
  expect((await api.admin.ok('GET /admin/alerts')).alerts).toMatchObject([
    { recovered_at: null, notices: [{ status: 'sent' }, { to: 'webhook', status: 'waiting' }] },
  ])
  expect(await after({ minutes: 1 })).toEqual([
    expect.stringContaining(
      'raised disputes_up: In the last 24 hours, there were 5 disputes to 100 payments',
    ),
  ])
  await api.advance({ days: 8 })
  await history(50, 24, { kind: 'renewal' })
  expect(await after({ minutes: 5 })).toEqual([expect.stringContaining('recovered disputes_up')])
})

test('an ad network that rejects events is told of, with its reason and without the token', async () => {
  vi.spyOn(trackers.meta, 'token', 'get').mockReturnValue('rotated')
  await (await visitor(api, 'rest')).buy()
  expect(await after({ minutes: 5 })).toEqual([
    'alert.raised meta_failing: Meta did not accept 1 of 1 event in the last 2 hours. The latest error: HTTP 400. Malformed access token (token)',
  ])
  expect(await after({ hours: 3 })).toEqual([])
  vi.restoreAllMocks()
  await api.admin.ok('POST /admin/alerts/resend', { tracker: 'meta' })
  expect(await after({ minutes: 5 })).toEqual([expect.stringContaining('recovered meta_failing')])
})
