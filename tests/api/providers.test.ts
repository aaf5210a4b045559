import { randomUUID } from 'node:crypto'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { findProvider } from '#server/billing/providers/registry.ts'
import { readOrder } from '#server/billing/records.ts'
import { subscriptions } from '#server/billing/tables.ts'
import { packagePath } from '#server/platform/package-root.ts'
import { startProviders } from '../stand-ins/payments/all-providers.ts'
import { stripeSignature } from '../stand-ins/payments/stripe.ts'
import { startSmtpServer } from '../stand-ins/smtp-server.ts'
import { funnelSelling } from '../support/funnel-selling.ts'
import { hasCases, paypalChecker, stripeSamples } from '../support/published-contracts.ts'
import { startTestApi } from '../support/test-api.ts'
import { drive } from './provider-drivers.ts'
import { adapterSuite, providerSuite } from './provider-suite.ts'
import { monthly, shopper, workbook } from './shop.ts'

let api
let standIns
let shop
let unansweredCalls

const inFunnel = (funnelId) => ({ funnel_link: `localhost/flow/${funnelId}` })
const shopAt = (name) => beforeEach(async () => void (shop = await drive(api, standIns, name)))

beforeAll(async () => {
  standIns = await startProviders({ now: () => api.now() })
  api = await startTestApi({ env: { ...standIns.env, APPLE_PAY_DOMAIN_FILE: packagePath('LICENSE') } })
  await api.publish((all) =>
    all.push(
      ...funnelSelling(all, 'free', { trial: { interval: 3, period: 'day', price: 0 } }),
      ...funnelSelling(all, 'yen', { currency: 'JPY', price: 1980 }),
      ...funnelSelling(all, 'won', { currency: 'KRW', price: 9900 }),
      ...funnelSelling(all, 'own', { provider: 'stripe', paypal: 'off' }),
    ),
  )
  // Begun now and read by the last test, so that the wait passes while the others run.
  unansweredCalls = Promise.allSettled(
    ['solid', 'stripe', 'paypal'].map((name) => {
      standIns[name].failNext(/card-orders$|charges$|transactions$/, 'silent')
      return findProvider(api.context, name).list(api.now(), api.now())
    }),
  )
})
afterAll(async () => {
  await api.close()
  await standIns.close()
})
afterEach(async () => {
  // Or they would go on renewing whenever a later test moves the clock.
  await api.db.update(subscriptions).set({ state: 'ended', dueAt: null })
  await api.advance({ minutes: 1 })
  expect(standIns.violations()).toEqual([])
})

describe.each(['sandbox', 'solid', 'stripe', 'paypal'])('the provider %s', (name) => {
  shopAt(name)
  providerSuite(name, () => ({ api, shop }))
  if (name !== 'sandbox') adapterSuite(() => ({ api, shop }))

  const plans = [
    ['yen', 1980, 'JPY', '¥1,980'],
    ['won', 9900, 'KRW', '₩9,900'],
  ]
  test.each(name === 'paypal' ? plans.slice(0, 1) : plans)(
    'payments-2: charge, receipt and refund agree in %s, by card and by wallet',
    async (funnelId, price, currency, text) => {
      const [tariff] = (await api.client().ok('GET /payments/catalog', inFunnel(funnelId))).subscriptions
      expect(tariff).toMatchObject({ price, currency })
      const methods =
        name === 'paypal' ? { paypal: 'PayPal' } : { solid: 'card', apple: 'Apple Pay', google: 'Google Pay' }
      for (const [method, words] of Object.entries(methods)) {
        shop = await drive(api, standIns, name)
        // The real forms say which wallet paid, whatever the order said.
        const asked = {
          ...tariff,
          ...inFunnel(funnelId),
          ...(name === 'sandbox' && { payment_method: method }),
        }
        const buyer = await shop.subscribe({
          tariff: asked,
          wallet: words.endsWith(' Pay') ? method : undefined,
        })
        expect(await buyer.ok('GET /profile/receipts')).toMatchObject([
          { amount: price, currency, paid_with: { method } },
        ])
        const [{ text: receipt }] = await buyer.mails('receipt')
        expect(receipt).toContain(`${text} `)
        expect(receipt).toContain(words)
        const agreement = await api.admin.ok('GET /admin/customers/:id/agreements/:order_id', {
          id: (await readOrder(api.db, buyer.order_id)).accountId,
          order_id: buyer.order_id,
        })
        expect(agreement.sections[0].rows.some(({ label }) => label === 'Order button')).toBe(
          method === 'solid',
        )
        await shop.refundAsStaff(buyer, price)
        expect(await shop.books()).toEqual([`${price} ${currency}`, `-${price} ${currency}`])
      }
    },
  )
})

describe('Solidgate', () => {
  shopAt('solid')
  const lastSent = () => [...standIns.solid.orders.values()].at(-1).fields

  test.each([
    [undefined, 'offer', '1-click'],
    ['apple', 'offer', 'rebill'],
    ['google', 'renewal', 'recurring'],
    [undefined, 'retry', 'retry'],
  ])('with the wallet %s, the occasion %s is sent as %s', async (wallet, occasion, payment_type) => {
    const charge = await shop.chargeRequest(await shop.subscribe({ wallet }), { occasion })
    expect(await shop.provider.charge(charge)).toMatchObject({ status: 'succeeded' })
    expect(lastSent()).toMatchObject({ payment_type })
  })

  test('an address that is too long and a private IP address give way to those that the form saw', async () => {
    const email = `${'a'.repeat(60)}@${'b'.repeat(50)}.example.com`
    const buyer = await shop.subscribe({ email })
    const charge = await shop.chargeRequest(buyer)
    await shop.provider.charge({ ...charge, payer: { ...charge.payer, ip: '::ffff:10.0.0.5' } })
    expect(lastSent()).toMatchObject({ customer_email: 'typed@example.com', ip_address: '192.0.2.1' })
  })
})

describe('Stripe', () => {
  shopAt('stripe')

  test('a renewal that needs the buyer is declined with 2.06, and a removed card with 5.02', async () => {
    const buyer = await shopper(api)
    const placed = await shop.order(buyer)
    const payment = { ...placed.form.data, card: '4000002760003184', passed: true }
    await fetch(`${standIns.stripe.url}/browser/pay`, { method: 'POST', body: JSON.stringify(payment) })
    await buyer.session(placed.order_id)
    const charge = await shop.chargeRequest(buyer)
    expect(await shop.provider.charge(charge)).toMatchObject({ status: 'declined', code: '2.06' })
    standIns.stripe.objects.delete(charge.token.split(' ')[1])
    expect(await shop.provider.charge({ ...charge, id: randomUUID() })).toEqual({
      status: 'declined',
      code: '5.02',
    })
  })

  test('a charge that Stripe has created and not yet confirmed is no decline', async () => {
    const charge = await shop.chargeRequest(await shop.subscribe())
    const { providerId } = await shop.provider.charge(charge)
    const query = { id: charge.id, providerId: null, createdAt: api.now(), charge }
    standIns.stripe.objects.get(providerId).status = 'requires_confirmation'
    expect(await shop.provider.lookUp(query)).toEqual({ providerId, status: 'not_found' })
    standIns.stripe.objects.get(providerId).status = 'requires_action'
    expect(await shop.provider.lookUp(query)).toMatchObject({ status: 'declined', code: '2.06' })
  })

  test('a refund is not repeated once its idempotency key has lapsed', async () => {
    const { attempt } = await shop.subscribe()
    const refund = { id: randomUUID(), amount: 100, currency: 'USD', payment: attempt }
    await shop.provider.refund(refund)
    standIns.stripe.forgetKeys()
    await shop.provider.refund(refund)
    expect(await shop.cents()).toEqual([-100, 999])
  })

  test('three decimals pass unchanged, and an amount that Stripe would round is never sent', async () => {
    const charge = await shop.chargeRequest(await shop.subscribe(), { amount: 5990, currency: 'KWD' })
    expect(await shop.provider.charge(charge)).toMatchObject({ amount: 5990, currency: 'KWD' })
    await expect(shop.provider.charge({ ...charge, amount: 5995 })).rejects.toThrow(
      'Stripe cannot take 5.995 KWD.',
    )
    expect(await shop.books()).toEqual(['999 USD', '5990 KWD'])
  })

  test('a webhook that was signed over five minutes ago is refused', async () => {
    await shop.subscribe()
    const { body } = standIns.stripe.webhooks.at(-1)
    const headers = { 'stripe-signature': stripeSignature(body, Math.floor(Date.now() / 1000) - 301) }
    expect((await shop.post({ body, headers })).status).toBe(400)
  })

  test('the stand-in uses only fields of Stripe’s published samples, and those samples are read', async ({
    skip,
  }) => {
    skip(!hasCases('stripe'), '../shared/cases/stripe is absent')
    const samples = stripeSamples()
    const objects = [...standIns.stripe.objects.values()]
    expect(new Set(objects.map(({ object }) => object)).size).toBe(7)
    const invented = objects.flatMap((each) =>
      Object.keys(each).filter((field) => !(field in samples[each.object])),
    )
    expect([...new Set(invented)]).toEqual([])

    const intent = {
      ...samples.payment_intent,
      status: 'succeeded',
      amount_received: 1099,
      payment_method: null,
    }
    const refund = { ...samples.refund, payment_intent: intent.id }
    const dispute = { ...samples.dispute, payment_intent: intent.id }
    for (const each of [intent, refund, dispute]) standIns.stripe.objects.set(each.id, each)
    expect(await shop.provider.lookUp({ id: randomUUID(), providerId: intent.id })).toMatchObject({
      status: 'succeeded',
      amount: 1099,
      refunds: [{ providerId: refund.id, amount: refund.amount, status: 'succeeded', id: null }],
      disputes: [{ providerId: dispute.id, amount: dispute.amount, status: 'open' }],
    })
    const body = JSON.stringify({ ...samples.event, data: { object: dispute } })
    const events = await shop.provider.verifyWebhook(
      body,
      new Headers({ 'stripe-signature': stripeSignature(body) }),
    )
    expect(events).toEqual([{ eventId: samples.event.id, providerId: intent.id }])
  })
})

describe('PayPal', () => {
  shopAt('paypal')

  test.each([
    ['lost', 'succeeded', [999, 1998]],
    ['unsent', 'not_found', [999]],
  ])(
    'a charge whose call was %s is not repeated after five hours, but read from the reports',
    async (kind, status, cents) => {
      const charge = await shop.chargeRequest(await shop.subscribe())
      const query = { id: charge.id, providerId: null, createdAt: api.now(), charge }
      standIns.paypal.failNext(standIns.paypal.chargeRoute, kind)
      await expect(shop.provider.charge(charge)).rejects.toThrow('HTTP 502')
      await expect(shop.provider.lookUp({ ...query, isClosed: true })).rejects.toThrow(
        'do not reach this payment yet',
      )
      await api.advance({ hours: 10 })
      expect(await shop.provider.lookUp(query)).toMatchObject({ status })
      expect(await shop.cents()).toEqual(cents)
    },
  )

  test('gives no list for a span that its reports do not cover yet', async () => {
    await expect(shop.provider.list(api.now(), api.now())).rejects.toThrow('do not reach the end')
  })

  test('an account that is saved late is charged, one that was revoked declines, and a lapsed sign-in is renewed', async () => {
    const late = await shop.subscribe({ behaviour: 'vaultsLate' })
    standIns.paypal.expireAccessTokens()
    expect(await late.ok('POST /payments/one-time', workbook)).toMatchObject({ purchased: true })
    const charge = await shop.chargeRequest(await shop.subscribe())
    standIns.paypal.vault.delete(charge.token)
    expect(await shop.provider.charge(charge)).toEqual({ status: 'declined', code: '5.02' })
  })

  test('a dispute that was settled by a refund does not take the money twice', async () => {
    const { attempt } = await shop.subscribe()
    standIns.paypal.refundInDashboard(attempt.id, 400)
    standIns.paypal.dispute(attempt.id, 'lost')
    expect(await shop.provider.lookUp(attempt)).toMatchObject({
      refunds: [{ amount: 400, id: null }],
      disputes: [{ status: 'lost', amount: 599 }],
    })
  })

  test('every request so far, and every answer of the stand-in, fits PayPal’s OpenAPI files', ({ skip }) => {
    skip(!hasCases('paypal'), '../shared/cases/paypal is absent')
    const check = paypalChecker()
    const results = standIns.paypal.calls.map((call) => ({ route: call.route, faults: check(call) }))
    const routesWhere = (isChecked) =>
      new Set(results.filter(({ faults }) => Boolean(faults) === isChecked).map(({ route }) => route))
    expect(routesWhere(true).size).toBe(11)
    expect(routesWhere(false)).toEqual(
      new Set([
        'GET /v1/customer/disputes',
        'GET /v1/customer/disputes/:id',
        'GET /v1/reporting/transactions',
      ]),
    )
    // The files are older than these two, which PayPal's current SDK has.
    expect(new Set(results.flatMap(({ faults }) => faults ?? []))).toEqual(
      new Set([
        'POST /v2/checkout/orders requestBody /payment_source/paypal/stored_credential is not declared',
        'POST /v3/vault/payment-tokens requestBody /payment_source/token/type must be equal to one of the allowed values',
      ]),
    )
  })
})

describe('the choice of provider', () => {
  shopAt('solid')

  test('follows the funnel’s region, and the browser is given no secret', async () => {
    const buyer = await shopper(api)
    const ways = (funnelId) => buyer.ok('GET /payments/methods', inFunnel(funnelId))
    expect(await ways('adhd')).toMatchObject({
      layout: 'paypal_and_card',
      card: { provider: 'solid' },
      paypal: { provider: 'paypal' },
    })
    expect(await ways('own')).toMatchObject({
      layout: 'card_only',
      card: { provider: 'stripe' },
      paypal: null,
    })
    expect(JSON.stringify([await ways('adhd'), await ways('own')])).not.toMatch(/sk_|secret|whsec/)

    const order = { ...monthly, ...inFunnel('own'), email: buyer.email }
    expect((await buyer.ok('POST /payments/no-auth/subs', order)).form.provider).toBe('stripe')
    expect((await buyer.call('POST /payments/no-auth/alternative/init', order)).error).toEqual({
      code: 400001,
      message: 'This funnel does not take the payment method paypal.',
    })
  })

  test('a test card cannot pay an order that is with a real provider', async () => {
    const buyer = await shopper(api)
    const { order_id } = await shop.order(buyer)
    expect((await buyer.pay(order_id)).error).toBeDefined()
    expect(await buyer.status(order_id)).toMatchObject({ status: 'unpaid' })
  })

  test.each(['', '.txt'])(
    'Apple Pay’s domain file is served as it is, with the ending "%s"',
    async (ending) => {
      const answer = await api.app.request(
        `/.well-known/apple-developer-merchantid-domain-association${ending}`,
      )
      expect([answer.status, answer.headers.get('content-type')]).toEqual([
        200,
        expect.stringMatching(/^text\/plain/),
      ])
      expect(await answer.text()).toBe(api.context.settings.providers.applePayDomainFile)
    },
  )
})

test('a call that is never answered times out, at each of the three', async () => {
  const reasons = (await unansweredCalls).map(({ reason }) => reason?.message)
  expect(reasons).toEqual(Array(3).fill(expect.stringMatching(/timeout/)))
})

test('live mode starts with real providers, mail and a public address, sells, and has nothing of the sandbox', async () => {
  const [live, smtp] = await Promise.all([
    startProviders({ now: () => api.now(), mode: 'live' }),
    startSmtpServer(),
  ])
  try {
    await api.restart({
      ...live.env,
      ...smtp.env,
      MODE: 'live',
      RATE_LIMITS: 'on',
      PUBLIC_URL: 'https://quiz.example.com',
    })
    shop = await drive(api, live, 'stripe')
    const buyer = await shop.subscribe()
    await api.settle()
    expect([await shop.cents(), (await buyer.subscription()).state]).toEqual([[999], 'active'])
    expect(
      smtp
        .mailsTo(buyer.email)
        .map(({ text }) => text)
        .join(),
    ).toContain('https://quiz.example.com/link?')
    expect(findProvider(api.context, 'sandbox')).toBeUndefined()
    expect((await buyer.pay(buyer.order_id)).status).toBe(404)
    expect(live.violations()).toEqual([])
  } finally {
    await api.restart()
    await Promise.all([live.close(), smtp.close()])
  }
})
