import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { compiledSample, offerIn, ref, stringEntry, tariff, text } from '#tests/support/sample-content.ts'

function compiledTariff(fields, language = 'en', more = () => {}) {
  const { sale } = compiledSample((c) => {
    c.intro = tariff('intro', fields)
    c.world.currencyCode = c.book.currencyCode = c.intro.currencyCode
    c.paywall.timer.variant = 'unlimited'
    delete c.funnel.tariffSets.afterTimer
    offerIn(c, language)
    more(c)
  }, language)
  return sale.tariffSets.main.tariffs[0]
}

const quarter = { interval: 3, introPrice: 19.99, fullPrice: 39.98 }
const week = { interval: 7, period: 'day' }

test.each([
  ['3month_19.99_39.98_USD', quarter, ['intro 1999', 'full 3998'], 'then $39.98 every 3 months'],
  ['1month_19.98_19.98_USD', { fullPrice: 19.98 }, ['full 1998'], 'renews at $19.98 every month'],
  [
    '1week_980_1980_JPY',
    { period: 'week', introPrice: 980, fullPrice: 1980, currencyCode: 'JPY' },
    ['intro 980', 'full 1980'],
    'then ¥1,980 every week',
  ],
  [
    '1month_10.00_10.00_USD_trial7day_0.00',
    { fullPrice: 10, trial: { ...week, price: 0 } },
    ['trial 0', 'full 1000'],
    'then $10.00 every month',
  ],
  [
    '3month_19.99_39.98_USD_trial7day_1.00',
    { ...quarter, trial: { ...week, price: 1 } },
    ['trial 100', 'intro 1999', 'full 3998'],
    'then $19.99 for 3 months, then $39.98 every 3 months',
  ],
  [
    '3month_19.99_39.98_USD_then1month_15.00',
    { ...quarter, renewal: { interval: 1, period: 'month', price: 15 } },
    ['intro 1999', 'full 1500'],
    'then $15.00 every month',
  ],
])('the tariff %s has its id, phases and renewal line computed', (id, fields, phases, renewal) => {
  const compiled = compiledTariff(fields)
  expect(compiled).toMatchObject({ id, productId: id, renewal })
  expect(compiled.phases.map(({ kind, amount }) => `${kind} ${amount}`)).toEqual(phases)
  expect(compiled.phases.map(({ count }) => count)).toEqual([...phases.slice(1).map(() => 1), undefined])
})

test('per-day prices and the discount are computed from the two prices', () => {
  expect(compiledTariff(quarter)).toMatchObject({
    name: '3 months',
    currency: '$',
    price: {
      main: '$39.98',
      introductoryMain: '$19.99',
      dueNow: '$19.99',
      divided: '$0.23',
      dividedCrossed: '$0.44',
    },
    introductoryDiscount: { percents: 50, value: '$19.99' },
    fullMonth: '$13.33',
  })
})

test('a discount is measured against what renewals really cost', () => {
  const renewal = { interval: 1, period: 'month', price: 10 }
  expect(compiledTariff({ ...quarter, renewal }).introductoryDiscount).toEqual({
    percents: 33,
    value: '$10.01',
  })
  expect(
    compiledTariff({ ...quarter, renewal: { ...renewal, price: 5 } }).introductoryDiscount,
  ).toBeUndefined()
})

test.each([
  [7.43, 63],
  [9.99, 50],
  [0.01, 99],
])('an intro price of %d for 19.98 is %i percent off', (introPrice, percents) => {
  expect(compiledTariff({ introPrice, fullPrice: 19.98 }).introductoryDiscount.percents).toBe(percents)
})

test('a saving is overstated by at most half a percent, and a daily price never understated', async () => {
  const cents = fc.integer({ min: 1, max: 50_000 })
  const shown = (price) => Number(price.replace(/\D/g, ''))
  const holds = (intro, extra) => {
    const { price, introductoryDiscount } = compiledTariff({
      introPrice: intro / 100,
      fullPrice: (intro + extra) / 100,
    })
    expect(((introductoryDiscount?.percents ?? 0) - 0.5) * (intro + extra)).toBeLessThanOrEqual(extra * 100)
    expect(shown(price.divided) * 30).toBeGreaterThanOrEqual(intro)
    expect(shown(price.dividedCrossed ?? '0') * 30).toBeLessThanOrEqual(intro + extra)
  }
  await fc.assert(fc.property(cents, cents, holds), { seed: 1, numRuns: 60 })
})

test('the terms name every charge in order', () => {
  expect(compiledTariff({ ...quarter, trial: { ...week, price: 1 } }).disclosure).toMatch(
    /^You pay \$1\.00 today for a trial of 7 days\. When the trial ends, you pay \$19\.99 for 3 months\. After that, .* \$39\.98 every 3 months until you cancel\./,
  )
})

test.each([
  [1, '1 miesiąc'],
  [3, '3 miesiące'],
  [12, '12 mies.'],
])('a length of %i months takes its Polish plural form', (interval, name) => {
  const compiled = compiledTariff({ interval, fullPrice: 49.9, currencyCode: 'PLN' }, 'pl', (c) => {
    stringEntry(c, 'month_one').text.push(...text({ pl: '{{count}} miesiąc' }))
    stringEntry(c, 'month_other').text.push(...text({ pl: '{{count}} mies.' }))
    c['strings-tariff'].entries.push({ key: 'month_few', text: text({ pl: '{{count}} miesiące' }) })
  })
  expect(compiled).toMatchObject({ name, price: { main: '49,90\u00a0zł' } })
})

test('a tariff’s discounted price applies on the discount page alone', () => {
  const { tariffSets } = compiledSample((c) => {
    c.intro.discounted = { introPrice: 7.43 }
    c.funnel.discountPage = ref('paywall')
    Object.assign(c.funnel.tariffSets, { discount: ref('main'), discountAfterTimer: ref('later') })
  }).sale
  expect(Object.values(tariffSets).map(({ defaultTariffId }) => defaultTariffId)).toEqual(
    ['9.99', '19.98', '7.43', '19.98'].map((price) => `1month_${price}_19.98_USD`),
  )
})
