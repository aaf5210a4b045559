import { eq } from 'drizzle-orm'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { agreementOf } from '#server/billing/agreement.ts'
import { subscriptions } from '#server/billing/tables.ts'
import { countryDatabase, inCountry, savedDatabase } from '../support/country-database.ts'
import { startTestApi } from '../support/test-api.ts'
import { newAddress } from './buyers.ts'
import {
  auditAfterEachTest,
  breakProvider,
  documentIn,
  quarterly,
  shopper,
  sounds,
  subscriber,
  unreachable,
  workbook,
} from './shop.ts'

let api
beforeAll(async () => {
  const COUNTRY_DATABASE = savedDatabase(countryDatabase({ '203.0.113': inCountry('DE') }))
  api = await startTestApi({ env: { COUNTRY_DATABASE } })
})
afterAll(() => api.close())
auditAfterEachTest(() => api)

const anyone = () => api.client()
const kinds = async (buyer) => (await buyer.mails()).map(({ kind }) => kind)
const quarterlyIn = async (client) =>
  (await client.ok('GET /payments/catalog')).subscriptions.find(
    ({ product_id }) => product_id === quarterly.product_id,
  )

describe('de-renewal', () => {
  test('a German buyer of a dollar funnel is shown, and charged, monthly renewals after the first term', async () => {
    const { description } = await quarterlyIn(api.client({ ip: '203.0.113.5' }))
    expect(description).toContain(
      '$19.99 today for 3 months. After that, your subscription renews automatically at $13.32 every month',
    )
    const buyer = await subscriber(api, { country: 'DE', tariff: { ...quarterly, disclosure: description } })
    const other = await subscriber(api, { country: 'FR', tariff: quarterly })
    await api.advance({ days: 125 })
    expect(await buyer.charges()).toEqual(['1999 paid', '1332 paid', '1332 paid'])
    expect(await other.charges()).toEqual(['1999 paid', '3998 paid'])

    const { terms, legalTexts } = await agreementOf(api.context, buyer.orderId)
    expect(terms).toMatchObject({
      regionCode: 'default',
      legalRegionCode: 'de',
      shown: { button: 'Order and pay' },
    })
    expect(legalTexts.map(({ kind }) => kind)).toEqual(['tos', 'privacy', 'subscription', 'withdrawal'])
  })

  test('terms that were shown in one country cannot be ordered from another', async () => {
    const { description } = await quarterlyIn(api.client({ ip: '203.0.113.5' }))
    const buyer = await shopper(api, { country: 'US' })
    const { error } = await buyer.tryOrder({ ...quarterly, disclosure: description })
    expect(error).toMatchObject({ code: 400001, message: expect.stringContaining('$39.98 every 3 months') })
  })
})

describe('de-cancel', () => {
  const declare = (email, more) => anyone().ok('POST /payments/no-auth/cancel/declare', { email, ...more })

  test('the form cancels with no sign-in, and the mail gives the time of receipt and the end', async () => {
    await api.moveClock('2031-03-10T09:30:00Z')
    const buyer = await subscriber(api, { country: 'DE' })
    await buyer.ok('POST /payments/recurring-upsell', sounds)
    expect(
      await declare(` ${buyer.email.toUpperCase()}`, { kind: 'extraordinary', comment: 'Moving' }),
    ).toEqual({
      received_at: '2031-03-10T09:30:00.000Z',
    })
    const [{ text }] = await buyer.mails('cancellation')
    expect(text).toMatch(/March 10, 2031 at 9:30:00\sAM UTC[^]*April 10, 2031/)
    await declare(buyer.email)
    expect(await buyer.mails('cancellation')).toHaveLength(2)
    await api.advance({ days: 40 })
    expect(await buyer.charges()).toEqual(['999 paid', '499 paid'])
  })

  test('a buyer from elsewhere only gets a link, and a stranger gets the same answer', async () => {
    const buyer = await subscriber(api, { country: 'US' })
    expect(await declare(buyer.email)).toEqual(await declare(newAddress()))
    expect((await kinds(buyer)).at(-1)).toBe('cancelLink')
    expect((await buyer.subscription()).state).toBe('active')
  })
})

describe('eu-withdrawal and br-withdrawal', () => {
  const open = async (buyer) => (await buyer.ok('GET /profile/withdrawal')).purchases
  async function linkFor({ email }) {
    await anyone().ok('POST /payments/no-auth/withdrawal/request', { email })
    await api.settle()
    return api.mailedLink(email, '/withdraw').catch(() => undefined)
  }
  const refunded = async (buyer) =>
    (await buyer.ok('GET /profile/receipts')).map((each) => each.refunded_amount)

  test('it ends the plan and its extras, refunds each once, and is confirmed with its time', async () => {
    await api.moveClock('2032-05-01T08:00:00Z')
    const buyer = await subscriber(api, { country: 'PL' })
    await buyer.ok('POST /payments/one-time', workbook)
    await buyer.ok('POST /payments/recurring-upsell', sounds)
    expect((await buyer.subscription()).withdrawable_until).toBe('2032-05-15T08:00:00.000Z')
    expect((await open(buyer)).map(({ refund_amount }) => refund_amount)).toEqual([999, 1499, 499])

    const answers = await Promise.all([1, 2].map(() => buyer.ok('POST /profile/withdrawal')))
    expect(answers.map(({ purchases }) => purchases.length).sort((a, b) => a - b)).toEqual([0, 3])
    const mails = await buyer.mails('withdrawal')
    expect(mails.map(({ text }) => text)).toEqual([
      expect.stringMatching(/May 1, 2032 at 8:00:00\sAM UTC[^]*\$29\.97/),
    ])
    expect(await refunded(buyer)).toEqual([499, 1499, 999])
    const profile = await buyer.ok('GET /profile')
    expect([profile.subscriptions.map(({ state }) => state), profile.products]).toEqual([
      ['ended', 'ended'],
      [],
    ])
  })

  test('the period is 14 days in the EU, 7 in Brazil and none elsewhere, and a link asked for in time counts', async () => {
    const [french, late, brazilian, american] = await Promise.all(
      ['FR', 'FR', 'BR', 'US'].map((country) => subscriber(api, { country })),
    )
    expect(await linkFor(american)).toBeUndefined()
    await api.advance({ days: 7 })
    expect(
      (await anyone().ok('POST /payments/no-auth/withdrawal/preview', await linkFor(brazilian))).purchases,
    ).toHaveLength(1)
    await api.advance({ days: 1 })
    await linkFor(brazilian)
    expect(await brazilian.mails('withdrawalLink')).toHaveLength(1)

    await api.advance({ days: 6, hours: 23 })
    const link = await linkFor(french)
    await api.advance({ hours: 2 })
    expect(await linkFor(late)).toBeUndefined()
    const confirm = () => anyone().call('POST /payments/no-auth/withdrawal/confirm', link)
    expect((await confirm()).data.purchases).toMatchObject([{ refund_amount: 999 }])
    expect((await confirm()).error.code).toBe(400007)
  })

  test('a provider that is down delays only the refund', async () => {
    const buyer = await subscriber(api, { country: 'BR' })
    const outage = breakProvider(() => ({ refund: unreachable }))
    await buyer.ok('POST /profile/withdrawal')
    expect([(await kinds(buyer)).at(-1), await open(buyer)]).toEqual(['withdrawal', []])
    outage.mockRestore()
    await api.advance({ days: 1 })
    expect((await kinds(buyer)).at(-1)).toBe('refund')
  })
})

describe('kr-consent', () => {
  const korean = () => subscriber(api, { country: 'KR' })
  const stored = async ({ id }) =>
    (await api.db.select().from(subscriptions).where(eq(subscriptions.id, id)))[0]
  async function answer({ email }, agrees) {
    const link = await api.mailedLink(email, '/higher-price')
    const [price] = (await anyone().ok('POST /payments/no-auth/new-prices/preview', link)).new_prices
    return anyone().ok('POST /payments/no-auth/new-prices/answer', { ...link, id: price.id, agrees })
  }

  test('a yes renews at the higher price for good, while silence or a no is never charged', async () => {
    const [yes, silent, no] = [await korean(), await korean(), await korean()]
    const plan = await silent.subscription()
    expect([plan.next_charge_amount, plan.disclosure]).toEqual([
      null,
      expect.stringContaining('your consent'),
    ])
    await api.advance({ days: 18 })
    expect(await answer(yes, true)).toMatchObject({ amount: 1998, currency: 'USD' })
    await answer(no, false)
    await api.advance({ days: 50 })

    expect(await yes.charges()).toEqual(['999 paid', '1998 paid', '1998 paid'])
    expect([await silent.charges(), await no.charges()]).toEqual([['999 paid'], ['999 paid']])
    expect((await kinds(yes)).slice(2, 5)).toEqual(['priceConsent', 'priceAgreed', 'priceReminder'])
    expect((await kinds(silent)).slice(2)).toEqual(['priceConsent', 'priceConsent'])
    expect((await kinds(no)).slice(2)).toEqual(['priceConsent', 'cancellation'])
    expect((await stored(plan)).state).toBe('ended')
  })

  test('a yes counts only within 30 days of the charge', async () => {
    const early = await subscriber(api, { country: 'KR', tariff: quarterly })
    const { id } = await early.subscription()
    expect((await early.call('POST /profile/new-prices', { id, agrees: true })).error.code).toBe(408001)

    await api.moveClock('2034-04-01T12:00:00Z')
    const buyer = await korean()
    await buyer.manage('POST /profile/new-prices', { agrees: true })
    expect((await buyer.subscription()).next_charge_amount).toBe(1998)
    await buyer.manage('POST /profile/subscription/save-offer')
    expect((await buyer.subscription()).next_charge_amount).toBeNull()
    await api.advance({ days: 35 })
    await answer(buyer, true)
    await api.advance({ days: 10 })
    expect(await buyer.charges()).toEqual(['999 paid', '1998 paid'])
  })
})

test('any region can opt into a rule, and an order keeps the rules that it was placed under', async () => {
  const before = await subscriber(api, { country: 'SG' })
  await api.publish((documents) =>
    documentIn(documents, 'region-sg').sellingRules.push('eu-withdrawal', 'us-notices'),
  )
  const after = await subscriber(api, { country: 'SG' })
  const counts = []
  for (const buyer of [before, after])
    counts.push((await buyer.ok('GET /profile/withdrawal')).purchases.length)
  expect(counts).toEqual([0, 1])
  await api.advance({ days: 365 })
  expect([await before.mails('yearlyReminder'), await after.mails('yearlyReminder')]).toMatchObject([
    [],
    [{}],
  ])
})
