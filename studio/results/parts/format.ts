import type { Amount, ResultMoney } from '#core/api/results-figures.ts'
import { decimalsOf, formatMoney, toMajorUnits } from '#core/money.ts'
import type { Days } from '../view/ranges.ts'

/** Stands where there is nothing to divide by. */
export const nothing = '–'

const formats = new Map<string, Intl.NumberFormat>()

function number(value: number, options: Intl.NumberFormatOptions = {}): string {
  const key = JSON.stringify(options)
  const format = formats.get(key) ?? new Intl.NumberFormat('en', options)
  formats.set(key, format)
  return format.format(value).replace('-', '−')
}

const decimals = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits })

export const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null)
export const count = (value: number): string => number(value, decimals(0))
export const counted = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? '' : 's'}`
export const short = (value: number): string =>
  number(value, { notation: 'compact', maximumSignificantDigits: 3 })
export const times = (value: number | null): string =>
  value === null ? nothing : `${number(value, decimals(2))}×`

export const percent = (value: number | null, digits = 1): string =>
  value === null ? nothing : number(value, { style: 'percent', ...decimals(digits) })

export const change = (value: number): string =>
  number(value, {
    style: 'percent',
    signDisplay: 'exceptZero',
    ...decimals(Math.abs(value) < 0.0995 ? 1 : 0),
  })

/** Hundreds lose their cents, and an average of a few cents gains a digit. */
export function amount({ amount: minor, currency }: Amount): string {
  const major = Math.abs(toMajorUnits(minor, currency))
  const isFine = !Number.isInteger(minor) && Math.abs(minor) < 10
  const digits = major >= 100 ? 0 : decimalsOf(currency) + (isFine ? 1 : 0)
  return number(toMajorUnits(minor, currency), { style: 'currency', currency, ...decimals(digits) })
}

export const shortAmount = ({ amount: minor, currency }: Amount): string =>
  number(toMajorUnits(minor, currency), {
    style: 'currency',
    currency,
    notation: 'compact',
    maximumSignificantDigits: 3,
  })

export const amounts = (each: Amount[]): string => each.map(amount).join(' + ') || nothing

/** To the cent, for checking against an ad network's own total. */
export const exactAmounts = (each: Amount[]): string =>
  each.map(({ amount: minor, currency }) => formatMoney(minor, currency, 'en')).join(' + ') || nothing

/** Without a rate, each currency stands by itself. */
export const money = (value: ResultMoney | null): string =>
  value?.total ? amount(value.total) : amounts(value?.amounts ?? [])

/** As a number that can be drawn or ranked beside others in `currency`. */
export const moneyIn = (value: ResultMoney | null, currency: string): number | null =>
  value?.total && (value.total.currency === currency || value.total.amount === 0) ? value.total.amount : null

export function seconds(value: number | null): string {
  if (value === null) return nothing
  const whole = Math.round(value)
  return whole < 60 ? `${number(value, decimals(1))} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`
}

const dates = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' })
const [dayFormat, shortDayFormat, monthFormat] = [
  dates({ day: 'numeric', month: 'short', year: 'numeric' }),
  dates({ day: 'numeric', month: 'short' }),
  dates({ month: 'short', year: 'numeric' }),
]

export const day = (date: string): string => dayFormat.format(new Date(date))
export const shortDay = (date: string): string => shortDayFormat.format(new Date(date))
export const month = (date: string): string => monthFormat.format(new Date(date))
export const span = ({ from, to }: Days): string => dayFormat.formatRange(new Date(from), new Date(to))
