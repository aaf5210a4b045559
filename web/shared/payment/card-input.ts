import creditCardType from 'credit-card-type'
import { hasValidCheckDigit } from '#core/billing/test-cards.ts'

export interface CardInput {
  number: string
  expiry: string
  securityCode: string
}

const unknownBrand = { niceType: undefined, gaps: [4, 8, 12], lengths: [16, 19], code: { size: 3 } }

/** Japanese keyboards type full-width digits. */
export const digitsOf = (text: string): string => text.normalize('NFKC').replace(/\D/g, '')

export function brandOf(number: string) {
  const [brand, ...others] = creditCardType(digitsOf(number))
  return brand && others.length === 0 ? brand : unknownBrand
}

export function formatCardNumber(typed: string): string {
  const { gaps, lengths } = brandOf(typed)
  const digits = digitsOf(typed).slice(0, Math.max(...lengths))
  return [0, ...gaps]
    .map((start, index) => digits.slice(start, gaps[index]))
    .filter(Boolean)
    .join(' ')
}

/** Takes `330`, `3/30` and autofill's `03/2030` alike. */
export function formatExpiry(typed: string): string {
  const digits = digitsOf(typed.normalize('NFKC').replace(/^([2-9]|1(?=\D))/, '0$1'))
  const year = digits.slice(2).replace(/^20(?=\d)/, '')
  return year ? `${digits.slice(0, 2)}/${year.slice(0, 2)}` : digits
}

export const formatSecurityCode = (typed: string): string => digitsOf(typed).slice(0, 4)

export function faultyFields(card: CardInput, today: Date): (keyof CardInput)[] {
  const digits = digitsOf(card.number)
  const brand = brandOf(digits)
  const [month = 0, year = 0] = card.expiry.split('/').map(Number)
  const isValid = {
    number: brand.lengths.includes(digits.length) && hasValidCheckDigit(digits),
    expiry: month >= 1 && month <= 12 && new Date(2000 + year, month) > today,
    securityCode: card.securityCode.length === brand.code.size,
  }
  return (['number', 'expiry', 'securityCode'] as const).filter((field) => !isValid[field])
}

/** Where the caret belongs once the text is formatted: after as many digits as it was. */
export function caretAfterFormatting(typed: string, caret: number, formatted: string): number {
  if (caret >= typed.length) return formatted.length
  const digitsBefore = digitsOf(typed.slice(0, caret)).length
  return new RegExp(`^(?:\\D*\\d){0,${digitsBefore}}`).exec(formatted)?.[0].length ?? 0
}
