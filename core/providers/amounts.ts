import { decimalsOf, toDecimalText } from '../money.ts'

const listOf = (codes: string) => new Set(codes.split(' '))

const stripeWithoutDecimals = listOf('BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF')
const stripeWithThreeDecimals = listOf('BHD JOD KWD OMR TND')
const paypalWithoutDecimals = listOf('HUF JPY TWD')

export const paypalCurrencies = listOf(
  'AUD BRL CAD CHF CNY CZK DKK EUR GBP HKD HUF ILS JPY MXN MYR NOK NZD PHP PLN SEK SGD THB TWD USD',
)

const stripeDecimalsOf = (currency: string) =>
  stripeWithoutDecimals.has(currency) ? 0 : stripeWithThreeDecimals.has(currency) ? 3 : 2

const shift = (amount: number, places: number) =>
  places < 0 ? amount / 10 ** -places : amount * 10 ** places

/** Undefined for an amount that Stripe cannot take. It is never rounded. */
export function toStripeAmount(amount: number, currency: string): number | undefined {
  // Stripe's manual gives UGX both no decimals and two, and the wrong guess charges a hundred times too much.
  if (currency === 'UGX') return undefined
  const converted = shift(amount, stripeDecimalsOf(currency) - decimalsOf(currency))
  const step = stripeWithThreeDecimals.has(currency) ? 10 : 1
  return converted % step === 0 ? converted : undefined
}

export const fromStripeAmount = (amount: number, currency: string): number =>
  Math.round(shift(amount, decimalsOf(currency) - stripeDecimalsOf(currency)))

/** Undefined for an amount that PayPal cannot take. It is never rounded. */
export function toPaypalValue(amount: number, currency: string): string | undefined {
  if (!paypalCurrencies.has(currency)) return undefined
  if (!paypalWithoutDecimals.has(currency)) return toDecimalText(amount, currency)
  const whole = shift(amount, -decimalsOf(currency))
  return Number.isInteger(whole) ? String(whole) : undefined
}
