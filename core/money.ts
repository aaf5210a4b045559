const decimalsByCurrency = new Map<string, number>()

// Intl follows everyday use, which drops the minor unit of these. Providers follow ISO 4217.
const isoDecimals: Record<string, number> = {
  ...Object.fromEntries(
    'AFN ALL COP HUF IDR IRR KPW LAK LBP MGA MMK PKR RSD SOS SYP YER'.split(' ').map((code) => [code, 2]),
  ),
  IQD: 3,
}

let currencies: Set<string> | undefined

export const isCurrency = (code: string): boolean =>
  (currencies ??= new Set(Intl.supportedValuesOf('currency'))).has(code)

export function decimalsOf(currency: string): number {
  const decimals =
    decimalsByCurrency.get(currency) ??
    isoDecimals[currency] ??
    new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ??
    2
  decimalsByCurrency.set(currency, decimals)
  return decimals
}

/** Reads the decimal as text, since `19.99 * 100` is not 1999. Undefined when it is no amount of that currency. */
export function toMinorUnits(decimal: string | number, currency: string): number | undefined {
  const [, whole, fraction = ''] = /^(\d{1,12})(?:\.(\d+))?$/.exec(String(decimal).trim()) ?? []
  const decimals = decimalsOf(currency)
  if (whole === undefined || /[1-9]/.test(fraction.slice(decimals))) return undefined
  return Number(whole + fraction.slice(0, decimals).padEnd(decimals, '0'))
}

export const toMajorUnits = (amount: number, currency: string): number => amount / 10 ** decimalsOf(currency)

/** With all the currency's decimals: `10.00`, `1980`. */
export const toDecimalText = (amount: number, currency: string): string =>
  toMajorUnits(amount, currency).toFixed(decimalsOf(currency))

const formats = new Map<string, Intl.NumberFormat>()

/** Making a format takes far longer than using one, and a compile writes thousands of prices. */
function moneyFormat(currency: string, locale: string, minimumFractionDigits: number): Intl.NumberFormat {
  const key = `${currency} ${locale} ${minimumFractionDigits}`
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(locale, {
      style: 'currency',
      currency,
      minimumFractionDigits,
      maximumFractionDigits: decimalsOf(currency),
    })
  formats.set(key, format)
  return format
}

export function formatMoney(amount: number, currency: string, locale: string): string {
  const decimals = decimalsOf(currency)
  const shownDecimals = amount % 10 ** decimals === 0 && currency in isoDecimals ? 0 : decimals
  return moneyFormat(currency, locale, shownDecimals).format(toMajorUnits(amount, currency))
}

export const currencySymbol = (currency: string, locale: string): string =>
  moneyFormat(currency, locale, 0)
    .formatToParts(0)
    .find((part) => part.type === 'currency')?.value ?? currency
