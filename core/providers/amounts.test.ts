import { expect, test } from 'vitest'
import { fromStripeAmount, toPaypalValue, toStripeAmount } from './amounts.ts'

test.each([
  ['USD', 1999, 1999, '19.99'],
  ['USD', 1000, 1000, '10.00'],
  ['JPY', 1980, 1980, '1980'],
  ['KRW', 9900, 9900, undefined],
  ['HUF', 399_000, 399_000, '3990'],
  ['HUF', 399_050, 399_050, undefined],
  ['TWD', 29_900, 29_900, '299'],
  ['ISK', 1490, 149_000, undefined],
  ['MGA', 500_000, 5000, undefined],
  ['MGA', 500_050, undefined, undefined],
  ['KWD', 5990, 5990, undefined],
  ['KWD', 5995, undefined, undefined],
  ['UGX', 20_000, undefined, undefined],
])('%s %i in minor units is %s at Stripe and %s at PayPal', (currency, amount, atStripe, atPaypal) => {
  expect(toStripeAmount(amount, currency)).toBe(atStripe)
  expect(toPaypalValue(amount, currency)).toBe(atPaypal)
  if (atStripe) expect(fromStripeAmount(atStripe, currency)).toBe(amount)
})
