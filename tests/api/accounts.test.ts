import { eq } from 'drizzle-orm'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { accounts, consents, linkTokens, refreshTokens, sessions } from '#server/accounts/tables.ts'
import { mailOutbox } from '#server/mail/tables.ts'
import { startTestApi } from '../support/test-api.ts'
import { codeOf, logIn, newAddress, pay, refresh, registered, registerRoute, syncRoute } from './buyers.ts'

let api
beforeAll(async () => {
  api = await startTestApi()
})
afterAll(() => api.close())

const accountOf = async (email) => (await api.db.select().from(accounts).where(eq(accounts.email, email)))[0]
const consentsOf = (id) =>
  api.db.select().from(consents).where(eq(consents.accountId, id)).orderBy(consents.id)
const getSession = (browser, email, order_id) =>
  browser.ok('GET /payments/no-auth/get-session', { email, order_id })

async function mailedToken(email) {
  await api.client().ok('POST /auth/web/link/request', { login: email })
  return (await api.mailedLink(email)).token
}

async function recoveryLink(email) {
  await api.client().ok('POST /auth/web/password/recover', { login: email })
  return api.mailedLink(email, '/reset')
}

const ticked = {
  marketing: { granted: true, wording: 'Send me tips.' },
  health_data: { granted: true, wording: 'Use my answers for my plan.' },
}

describe('registering', () => {
  test('registering an address that exists gives no token and changes nothing', async () => {
    const { email } = await registered(api, { metadata: { name: 'Ada' } })
    const before = await accountOf(email)
    const stranger = api.client()
    const answer = await stranger.call(registerRoute, {
      login: ` ${email.toUpperCase()} `,
      client_id: email,
      metadata: { name: 'Eve' },
    })
    expect([answer.status, answer.error.code, answer.data]).toEqual([409, 401061, undefined])
    expect(await codeOf(stranger.call('GET /profile'))).toBe(401020)
    expect(await accountOf(email)).toEqual(before)
  })

  test('only the creating browser may register again, and only before a password or a mailbox proof', async () => {
    const first = await registered(api)
    expect((await first.browser.ok(registerRoute, { login: first.email })).uuid).toBe(first.uuid)
    await first.browser.ok('POST /auth/password/edit', { password: 'secret' })
    expect(await codeOf(first.browser.call(registerRoute, { login: first.email }))).toBe(401061)

    const second = await registered(api)
    await second.browser.ok('POST /auth/web/link', { token: await mailedToken(second.email) })
    expect(await codeOf(second.browser.call(registerRoute, { login: second.email }))).toBe(401061)
  })

  test('of ten browsers that register one address at once, one gets it', async () => {
    const login = newAddress()
    const answers = await Promise.all(
      Array.from({ length: 10 }, () => api.client().call(registerRoute, { login })),
    )
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
      200,
      ...Array(9).fill(409),
    ])
  })

  test('customer data creates a new account with no session, and its browser can then register', async () => {
    const browser = api.client()
    const login = newAddress()
    const { customer_guid } = await browser.ok(syncRoute, { login })
    expect(await codeOf(browser.call('GET /profile'))).toBe(401020)
    expect((await browser.ok(registerRoute, { login })).uuid).toBe(customer_guid)
  })

  test("customer data for someone's account reveals nothing, and waits until that browser signs in", async () => {
    const owner = await registered(api, { password: 'secret', metadata: { name: 'Ada' } })
    const [laptop, stranger] = [api.client(), api.client()]
    const answer = await laptop.ok(syncRoute, {
      login: owner.email,
      metadata: { name: 'Ada L' },
      user_settings: { training_target: 2 },
    })
    await stranger.ok(syncRoute, { login: owner.email, metadata: { name: 'Eve' }, consents: ticked })
    expect(answer).toEqual({ customer_id: owner.uuid, customer_guid: owner.uuid })
    expect((await owner.browser.ok('GET /profile')).name).toBe('Ada')

    await logIn(laptop, owner.email, 'secret')
    expect(await laptop.ok('GET /profile')).toMatchObject({
      name: 'Ada L',
      marketing_opt_in: false,
      user_settings: { training_target: 2 },
    })
  })

  test('unknown fields, nulls and missing metadata are accepted', async () => {
    const metadata = {
      name: null,
      fbp: null,
      localization: 'en',
      pixel_events: [{ name: 'Purchase', id: 7 }],
      novel: 1,
    }
    const { email } = await registered(api, { metadata, other: true })
    expect(await accountOf(email)).toMatchObject({ metadata, language: 'en' })
  })

  test('each consent is stored once, with its wording and time', async () => {
    const { browser, email, uuid } = await registered(api, { consents: ticked })
    await browser.ok(syncRoute, { login: email, consents: ticked })
    expect(await consentsOf(uuid)).toMatchObject([
      { kind: 'marketing', granted: true, wording: 'Send me tips.', givenAt: api.now() },
      { kind: 'health_data', granted: true, wording: 'Use my answers for my plan.', givenAt: api.now() },
    ])
    expect((await browser.ok('GET /profile')).marketing_opt_in).toBe(true)
  })

  test('withdrawing the health consent deletes the answers', async () => {
    const metadata = { funnel_type: 'adhd', improvement_areas: ['memory'] }
    const { browser, email } = await registered(api, {
      consents: ticked,
      metadata,
      user_settings: { age_group: '25-34' },
    })
    await browser.ok(syncRoute, {
      login: email,
      consents: { health_data: { ...ticked.health_data, granted: false } },
    })
    const account = await accountOf(email)
    expect([account.metadata, account.userSettings]).toEqual([{ funnel_type: 'adhd' }, {}])
  })

  test('correcting a mistyped address moves the answers and consents, and the purchase follows', async () => {
    const typo = await registered(api, {
      consents: ticked,
      metadata: { name: 'Ada' },
      user_settings: { age_group: '25-34' },
    })
    const { browser } = typo
    const login = newAddress()
    await browser.ok(registerRoute, { login, client_id: typo.email })
    expect((await getSession(browser, login, await pay(browser, login))).status).toBe('signed_in')
    expect(await browser.ok('GET /profile')).toMatchObject({
      email: login,
      name: 'Ada',
      marketing_opt_in: true,
      user_settings: { age_group: '25-34' },
      subscriptions: [{ status: 'active' }],
    })
    const left = await accountOf(typo.email)
    expect([left.name, left.metadata, left.userSettings, await consentsOf(left.id)]).toEqual([
      null,
      {},
      {},
      [],
    ])
  })

  test('a second person on the same browser leaves a paid account as it was', async () => {
    const { browser, email } = await registered(api, { metadata: { name: 'Ada' } })
    await pay(browser, email)
    await browser.ok(registerRoute, { login: newAddress(), client_id: email })
    expect((await accountOf(email)).name).toBe('Ada')
    expect((await browser.ok('GET /profile')).name).toBeNull()
  })
})

describe('paying', () => {
  test('the documented routes and fields alone are enough to buy, sign in and cancel', async () => {
    const client = api.client()
    const [email, client_id] = [newAddress(), 'outside-client']
    const body = {
      login: email,
      client_id,
      metadata: { user_agent: 'curl', localization: 'en', pixel_events: [] },
    }
    await client.ok(registerRoute, body)
    const customer = await client.ok(syncRoute, body)
    const [{ product_id, price, description }] = (await client.ok('GET /payments/catalog')).subscriptions
    const { order_id } = await client.ok('POST /payments/no-auth/subs', {
      product_id,
      price,
      description,
      email,
      ...customer,
    })
    await client.ok('POST /sandbox/pay', { order_id, card: '4242424242424242' })
    expect((await client.ok('GET /payments/orders/status', { order_ids: [order_id] })).orders).toMatchObject([
      { purchased: true },
    ])
    expect(
      (await client.ok('GET /payments/no-auth/get-session', { email, order_id, client_id })).refreshToken,
    ).toBeTypeOf('string')
    await client.ok('POST /auth/password/edit', { password: 'x', client_id })
    await client.ok('GET /auth/logout')

    const later = api.client()
    await later.ok('POST /auth/web/login', { login: email, password: 'x', client_id })
    const [subscription] = (await later.ok('GET /profile')).subscriptions
    expect(subscription).toMatchObject({ status: 'active', cancelled_at: null, product: { id: product_id } })
    await later.ok('POST /profile/subscription/cancel', { id: subscription.id })
    expect((await later.ok('GET /profile')).subscriptions).toMatchObject([
      { status: 'active', cancelled_at: api.now().toISOString() },
    ])
  })

  test('a paid order signs in only the browser that made both order and account, for 30 minutes', async () => {
    const { browser, email } = await registered(api)
    await browser.ok('GET /auth/logout')
    const orderId = await pay(browser, email)
    const stranger = await api
      .client()
      .call('GET /payments/no-auth/get-session', { email, order_id: orderId, client_id: email })
    expect(stranger.data?.refreshToken).toBeUndefined()
    expect((await getSession(browser, email, orderId)).refreshToken).toBeTypeOf('string')
    await browser.ok('GET /auth/logout')
    await api.advance({ minutes: 31 })
    expect((await getSession(browser, email, orderId)).refreshToken).toBeUndefined()
  })

  test('someone who registers, and pays weeks later in the same browser, is signed in', async () => {
    const { browser, email, uuid } = await registered(api)
    await api.advance({ days: 20 })
    browser.cookies.delete('fw_session')
    expect((await getSession(browser, email, await pay(browser, email))).status).toBe('signed_in')
    expect(await browser.ok('GET /profile')).toMatchObject({
      uuid,
      needs_mailbox_proof: false,
      subscriptions: [{ status: 'active' }],
    })
  })

  test('a buyer who signs in on another device and pays there sees the purchase at once', async () => {
    const { email } = await registered(api, { password: 'secret' })
    const laptop = api.client()
    await logIn(laptop, email, 'secret')
    await pay(laptop, email)
    expect((await laptop.ok('GET /profile')).subscriptions).toHaveLength(1)
  })

  test("paying with someone else's address gives no session, and the mailbox gets the way in", async () => {
    const owner = await registered(api)
    const payer = api.client()
    expect(await getSession(payer, owner.email, await pay(payer, owner.email))).toEqual({
      status: 'link_sent',
    })
    expect(await codeOf(payer.call('GET /profile'))).toBe(401020)
    await owner.browser.ok('POST /auth/web/link', await api.mailedLink(owner.email))
    expect((await owner.browser.ok('GET /profile')).subscriptions).toHaveLength(1)
  })

  test('whoever registers an address in advance cannot see or touch what its owner then buys', async () => {
    const stranger = await registered(api, { password: 'squat', consents: ticked, metadata: { name: 'Eve' } })
    const { email } = stranger
    const buyer = api.client()
    await buyer.ok(syncRoute, { login: email, metadata: { name: 'Ada' } })
    await pay(buyer, email)

    const secondDevice = api.client()
    await logIn(secondDevice, email, 'squat')
    for (const client of [stranger.browser, secondDevice]) {
      expect(await client.ok('GET /profile')).toMatchObject({
        name: 'Eve',
        needs_mailbox_proof: true,
        subscriptions: [],
      })
      for (const route of [
        'GET /profile/receipts',
        'DELETE /profile/subscriptions/all',
        'GET /auth/token/deeplink',
      ]) {
        expect(await codeOf(client.call(route))).toBe(408001)
      }
    }

    const safari = api.client()
    await safari.ok('POST /auth/web/link', { ...(await api.mailedLink(email)), password: 'mine' })
    expect(await safari.ok('GET /profile')).toMatchObject({
      name: 'Ada',
      marketing_opt_in: false,
      subscriptions: [{ status: 'active' }],
    })
    expect(await codeOf(secondDevice.call('GET /profile'))).toBe(401020)
    expect(await codeOf(logIn(secondDevice, email, 'squat'))).toBe(400002)
  })
})

describe('mailed sign-in links', () => {
  test('the first link opened in another browser revokes earlier sessions, claims and app links', async () => {
    const first = await registered(api)
    const appToken = new URL((await first.browser.ok('GET /auth/token/deeplink')).deeplink).searchParams.get(
      'token',
    )
    const answer = await api.client().ok('POST /auth/web/link', { token: await mailedToken(first.email) })
    expect(answer).toMatchObject({ status: 'signed_in', has_password: false })
    expect(await codeOf(first.browser.call('GET /profile'))).toBe(401020)
    expect(await codeOf(refresh(first.browser, first.refreshToken))).toBe(400007)
    expect(await codeOf(first.browser.call(registerRoute, { login: first.email }))).toBe(401061)
    expect(await codeOf(api.client().call('POST /auth/token/deeplink/exchange', { token: appToken }))).toBe(
      400007,
    )
  })

  test('a buyer who leaves an in-app browser is asked for the password once, and keeps it', async () => {
    const inApp = await registered(api, { password: 'secret' })
    const safari = api.client()
    const token = await mailedToken(inApp.email)
    expect(await safari.ok('POST /auth/web/link', { token })).toEqual({
      status: 'password_required',
      email: inApp.email,
    })
    expect(await codeOf(safari.call('GET /profile'))).toBe(401020)
    expect((await safari.ok('POST /auth/web/link', { token, password: 'secret' })).status).toBe('signed_in')
    expect((await logIn(api.client(), inApp.email, 'secret')).status).toBe(200)

    const next = await api
      .client()
      .ok('POST /auth/web/link', { token: await mailedToken(inApp.email), password: 'other' })
    expect(next.status).toBe('signed_in')
    expect((await safari.call('GET /profile')).status).toBe(200)
    expect(await codeOf(logIn(api.client(), inApp.email, 'other'))).toBe(400002)
  })

  test('a link opened in the registering browser asks for nothing and ends no session', async () => {
    const { browser, email, refreshToken } = await registered(api, { password: 'secret' })
    expect(await browser.ok('POST /auth/web/link', { token: await mailedToken(email) })).toMatchObject({
      status: 'signed_in',
      has_password: true,
    })
    expect((await refresh(api.client(), refreshToken)).status).toBe(200)
  })

  test('a link works once, within seven days', async () => {
    const { email } = await registered(api)
    const [token, unused] = [await mailedToken(email), await mailedToken(email)]
    const answers = await Promise.all(
      [1, 2, 3].map(() => api.client().call('POST /auth/web/link', { token })),
    )
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1)
    await api.advance({ days: 7 })
    expect(await codeOf(api.client().call('POST /auth/web/link', { token: unused }))).toBe(400007)
  })
})

describe('passwords', () => {
  test('setting a password needs a session, and sets only the first', async () => {
    const edit = (client, password) => codeOf(client.call('POST /auth/password/edit', { password }))
    expect(await edit(api.client(), 'first')).toBe(401020)
    const { browser, email } = await registered(api)
    expect(await edit(browser, 'has space')).toBe(400001)
    expect((await browser.ok('GET /profile')).has_password).toBe(false)
    expect([
      await edit(browser, 'first'),
      await edit(browser, 'first'),
      await edit(browser, 'second'),
    ]).toEqual([undefined, undefined, 408001])
    expect((await browser.ok('GET /profile')).has_password).toBe(true)
    expect((await logIn(api.client(), ` ${email.toUpperCase()}`, 'first')).status).toBe(200)
  })

  test('replacing a password needs the current one, ends the other sessions and tells the mailbox', async () => {
    const { browser, email } = await registered(api, { password: 'first' })
    const other = api.client()
    await logIn(other, email, 'first')
    expect(
      await codeOf(
        browser.call('POST /auth/password/change', { current_password: 'guess', password: 'second' }),
      ),
    ).toBe(400002)
    await browser.ok('POST /auth/password/change', { current_password: 'first', password: 'second' })
    expect((await browser.call('GET /profile')).status).toBe(200)
    expect(await codeOf(other.call('GET /profile'))).toBe(401020)
    expect([await codeOf(logIn(other, email, 'first')), await codeOf(logIn(other, email, 'second'))]).toEqual(
      [400002, undefined],
    )
    expect(await api.mails(email)).toMatchObject([{ kind: 'passwordChanged' }])
  })

  test('signing in fails alike for a wrong password, no password and no account', async () => {
    const addresses = [
      (await registered(api, { password: 'secret' })).email,
      (await registered(api)).email,
      newAddress(),
    ]
    const answers = await Promise.all(addresses.map((login) => logIn(api.client(), login, 'guess')))
    expect(answers[0]).toMatchObject({ status: 400, error: { code: 400002 } })
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1)
  })

  test('a recovery link is single-use, bound to its account, and ends every session', async () => {
    const { browser, email } = await registered(api, { password: 'forgotten' })
    const link = await recoveryLink(email)
    const recover = (fields) =>
      codeOf(api.client().call('POST /auth/password/recover', { ...link, password: 'fresh', ...fields }))
    expect(await recover({ id: (await registered(api)).uuid })).toBe(400007)
    expect(await recover({ password: 'has space' })).toBe(400001)
    expect(await codeOf(api.client().call('POST /auth/web/link', { token: link.token }))).toBe(400007)
    expect([await recover({}), await recover({ password: 'again' })]).toEqual([undefined, 400007])
    expect(await codeOf(browser.call('GET /profile'))).toBe(401020)
    expect((await logIn(browser, email, 'fresh')).status).toBe(200)
  })

  test('a recovery link expires after 30 minutes', async () => {
    const [early, late] = [
      await recoveryLink((await registered(api)).email),
      await recoveryLink((await registered(api)).email),
    ]
    const recover = (link) =>
      codeOf(api.client().call('POST /auth/password/recover', { ...link, password: 'fresh' }))
    await api.advance({ minutes: 29 })
    expect(await recover(early)).toBeUndefined()
    await api.advance({ minutes: 1 })
    expect(await recover(late)).toBe(400007)
  })

  test.each(['POST /auth/web/password/recover', 'POST /auth/web/link/request'])(
    '%s answers alike for an unknown address',
    async (route) => {
      const [known, unknown] = [(await registered(api)).email, newAddress()]
      for (const login of [known, unknown]) {
        expect(await api.client().call(route, { login })).toMatchObject({ status: 200, text: '{"data":{}}' })
      }
      expect([(await api.mails(known)).length, (await api.mails(unknown)).length]).toEqual([1, 0])
    },
  )
})

describe('sessions', () => {
  test('an expired cookie gets 401020, and a refresh brings a new cookie and token', async () => {
    const { browser, refreshToken } = await registered(api)
    await api.advance({ minutes: 15 })
    expect(await browser.call('GET /profile')).toMatchObject({ status: 401, error: { code: 401020 } })
    const { data } = await refresh(browser, refreshToken)
    expect(data.refreshToken).not.toBe(refreshToken)
    expect((await browser.call('GET /profile')).status).toBe(200)
  })

  test('two tabs that refresh within 30 seconds get the same token, and a later reuse revokes the family', async () => {
    const { browser, email, refreshToken } = await registered(api, { password: 'secret' })
    const otherDevice = api.client()
    await logIn(otherDevice, email, 'secret')
    const tabs = await Promise.all([refresh(browser, refreshToken), refresh(browser, refreshToken)])
    await api.advance({ seconds: 30 })
    tabs.push(await refresh(browser, refreshToken))
    expect(new Set(tabs.map(({ data }) => data.refreshToken)).size).toBe(1)

    await api.advance({ seconds: 1 })
    expect(await codeOf(refresh(api.client(), refreshToken))).toBe(400007)
    expect(await codeOf(refresh(browser, tabs[0].data.refreshToken))).toBe(400007)
    expect(await codeOf(browser.call('GET /profile'))).toBe(401020)
    expect((await otherDevice.call('GET /profile')).status).toBe(200)
  })

  test('a refresh with no token or a made-up one gets 400007', async () => {
    expect(await codeOf(api.client().call('POST /auth/token/refresh'))).toBe(400007)
    expect(await codeOf(refresh(api.client(), 'made-up'))).toBe(400007)
  })

  test('signing out ends the cookie and the refresh token', async () => {
    const { browser, refreshToken } = await registered(api)
    const cookie = `fw_session=${browser.cookies.get('fw_session')}`
    await browser.ok('GET /auth/logout')
    expect(browser.cookies.has('fw_session')).toBe(false)
    expect(await codeOf(api.client().call('GET /profile', {}, { cookie }))).toBe(401020)
    expect(await codeOf(refresh(browser, refreshToken))).toBe(400007)
  })

  test('no token, cookie or password is stored as it was sent', async () => {
    const { browser, email, refreshToken } = await registered(api, { password: 'plain-password' })
    const { token } = await recoveryLink(email)
    const tables = [accounts, sessions, refreshTokens, linkTokens, mailOutbox]
    const stored = JSON.stringify(await Promise.all(tables.map((table) => api.db.select().from(table))))
    expect(stored).toContain(email)
    for (const secret of [refreshToken, token, 'plain-password', ...browser.cookies.values()])
      expect(stored).not.toContain(secret)
  })

  test('the app trades a deep link for a session once, and that proves no mailbox', async () => {
    const { browser, email, uuid } = await registered(api)
    const { deeplink } = await browser.ok('GET /auth/token/deeplink')
    const base = api.context.content.site().site.brand.app.deepLinkBase ?? 'http://localhost:3000/link'
    expect(deeplink.slice(0, base.length)).toBe(base)
    const token = new URL(deeplink).searchParams.get('token')
    const app = api.client()
    expect((await app.ok('POST /auth/token/deeplink/exchange', { token })).uuid).toBe(uuid)
    expect((await app.ok('GET /profile')).email).toBe(email)
    expect(await codeOf(api.client().call('POST /auth/token/deeplink/exchange', { token }))).toBe(400007)

    const second = new URL((await browser.ok('GET /auth/token/deeplink')).deeplink).searchParams.get('token')
    expect((await api.client().ok('POST /auth/web/link', { token: second })).status).toBe('signed_in')
    expect((await accountOf(email)).mailboxProvenAt).toBeNull()
  })

  test("the player's settings are merged, and a training target of 3 is refused", async () => {
    const { browser } = await registered(api)
    const set = (user_settings) => browser.call('POST /game/player/set', { progress: { user_settings } })
    const settings = {
      timestamp: 1,
      modification_source: 'web',
      training_target: 2,
      age_group: '18-24',
      improve_areas: ['memory'],
    }
    await set(settings)
    await set({ gender: 'female' })
    expect((await set({ training_target: 3 })).error.message).toContain(
      'progress.user_settings.training_target',
    )
    expect((await browser.ok('GET /profile')).user_settings).toEqual({ ...settings, gender: 'female' })
  })

  test('idle sessions and expired tokens are swept away, and a session in use lives on', async () => {
    const [idle, active] = [await registered(api), await registered(api)]
    await recoveryLink(idle.email)
    await api.advance({ days: 100 })
    await active.browser.ok('GET /profile')
    await api.advance({ days: 100 })
    expect((await active.browser.ok('GET /profile')).email).toBe(active.email)
    expect(await codeOf(refresh(idle.browser, idle.refreshToken))).toBe(400007)
    for (const table of [sessions, linkTokens])
      expect(await api.db.$count(table, eq(table.accountId, idle.uuid))).toBe(0)
  })
})

test('health-consent: answers are deleted after the period of the version that they were given on', async () => {
  const answers = {
    metadata: { funnel_type: 'adhd', gender: 'female' },
    user_settings: { age_group: '25-34' },
  }
  async function visit() {
    const { version } = await api.context.content.locate({ funnel_link: '/flow/adhd' })
    return { visitor_id: crypto.randomUUID(), funnel: 'adhd', version, language: 'en' }
  }
  const answer = async (fields?) =>
    registered(api, { ...answers, consents: ticked, visit: await visit(), ...fields })
  const byDefault = await answer()
  await api.publish((all) => (all.find(({ _id }) => _id === 'funnel-adhd').healthRetentionDays = 30))
  const [brief, returning, notHealth] = [
    await answer(),
    await answer(),
    await answer({ consents: undefined }),
  ]
  async function keptAfter(days) {
    await api.advance({ days })
    await api.settle()
    const held = await Promise.all(
      [brief, returning, byDefault, notHealth].map(({ email }) => accountOf(email)),
    )
    return held.map(({ userSettings }) => 'age_group' in userSettings)
  }

  expect(await keptAfter(20)).toEqual([true, true, true, true])
  await returning.browser.ok(syncRoute, {
    login: returning.email,
    ...answers,
    consents: ticked,
    visit: await visit(),
  })
  expect(await keptAfter(9)).toEqual([true, true, true, true])
  expect(await keptAfter(2)).toEqual([false, true, true, true])
  expect((await accountOf(brief.email)).metadata).toEqual({ funnel_type: 'adhd' })
  expect(await keptAfter(333)).toEqual([false, false, true, true])
  expect(await keptAfter(2)).toEqual([false, false, false, true])
})
