const decimalsByCurrency = new Map<string, number>()

// Intl follows everyday use, which drops the minor unit of these. Providers follow ISO 4217.
const isoDecimals: Record<string, number> = {
  ...Object.fromEntries(
    'AFN ALL COP HUF IDR IRR KPW LAK LBP MGA MMK PKR RSD SOS SYP YER'.split(' ').map((code) => [code, 2]),
  ),
  IQD: 3,
}

export const isCurrency = (code: string): boolean => Intl.supportedValuesOf('currency').includes(code)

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

export function formatMoney(amount: number, currency: string, locale: string): string {
  const decimals = decimalsOf(currency)
  return new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    minimumFractionDigits: amount % 10 ** decimals === 0 && currency in isoDecimals ? 0 : decimals,
    maximumFractionDigits: decimals,
  }).format(toMajorUnits(amount, currency))
}
