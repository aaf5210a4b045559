import { expect, test } from 'vitest'
import { tariffSetFor, tariffSetNameFor } from './tariff-sets.ts'

const at = (seconds) => (seconds === null ? null : new Date(seconds * 1000).toISOString())
const deadlines = (main, discount) => ({
  main_deadline: at(main),
  discount_unlocked: discount !== undefined,
  discount_deadline: at(discount ?? null),
})

test.each([
  ['paywall', 600, undefined, 599, 'main'],
  ['paywall', 600, undefined, 600, 'afterTimer'],
  ['paywall', null, undefined, 1e6, 'main'],
  ['paywall', 600, 900, 700, 'afterTimer'],
  ['discount', 600, undefined, 10, 'main'],
  ['discount', 600, 900, 899, 'discount'],
  ['discount', 600, 900, 900, 'discountAfterTimer'],
  ['discount', 600, null, 1e6, 'discount'],
])(
  'the %s page, with deadlines %s and %s, at %s seconds has the %s set',
  (page, main, discount, now, name) => {
    expect(tariffSetNameFor(page, deadlines(main, discount), now * 1000)).toBe(name)
  },
)

test('a version without a discount page gives the prices of its paywall', () => {
  const tariffSets = { main: { defaultTariffId: 'main' }, afterTimer: { defaultTariffId: 'after' } }
  expect(tariffSetFor({ tariffSets }, 'discount', deadlines(600, 900), 0)).toBe(tariffSets.main)
})
