import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { decimalsOf, formatMoney, isCurrency, toDecimalText, toMajorUnits, toMinorUnits } from './money.ts'

test.each([
  [19.99, 'USD', 1999],
  ['19.990', 'USD', 1999],
  [1.1, 'EUR', 110],
  [0, 'USD', 0],
  [1980, 'JPY', 1980],
  ['9900.0', 'KRW', 9900],
  [1.234, 'KWD', 1234],
  [990, 'HUF', 99_000],
])('decimals are read as text: %s %s is %s minor units', (decimal, currency, amount) => {
  expect(toMinorUnits(decimal, currency)).toBe(amount)
})

test.each([
  [19.999, 'USD'],
  [19.5, 'JPY'],
  [-1, 'USD'],
  [1e21, 'USD'],
  [NaN, 'USD'],
  ['', 'USD'],
  ['19,99', 'EUR'],
])('%s is no amount of %s', (decimal, currency) => {
  expect(toMinorUnits(decimal, currency)).toBeUndefined()
})

test('an amount survives the trip through a JSON number and through text', async () => {
  const holds = fc.property(
    fc.integer({ min: 0, max: 1e11 }),
    fc.constantFrom('USD', 'JPY', 'KWD'),
    (amount, currency) => {
      expect(toMinorUnits(toMajorUnits(amount, currency), currency)).toBe(amount)
      expect(toMinorUnits(toDecimalText(amount, currency), currency)).toBe(amount)
    },
  )
  await fc.assert(holds, { seed: 1999, numRuns: 500 })
})

test.each([
  [1999, 'USD', 'en', '$19.99'],
  [1000, 'EUR', 'de', '10,00\u00a0€'],
  [1980, 'JPY', 'en', '¥1,980'],
  [9900, 'KRW', 'ko', '₩9,900'],
  [99_000, 'HUF', 'hu', '990\u00a0Ft'],
])('%s %s is written in %s as %s', (amount, currency, locale, text) => {
  expect(formatMoney(amount, currency, locale)).toBe(text)
})

test('currencies and their decimals follow ISO 4217', () => {
  expect(['USD', 'JPY', 'KRW', 'KWD', 'HUF', 'IQD'].map(decimalsOf)).toEqual([2, 0, 0, 3, 2, 3])
  expect(['PLN', 'usd', 'ABC'].map(isCurrency)).toEqual([true, false, false])
})
