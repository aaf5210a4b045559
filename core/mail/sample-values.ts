import { formatMoney } from '../money.ts'

/** What a preview puts in for each placeholder. One that is not listed shows as its name in brackets. */
export function sampleMailValues(language: string, now: Date, publicUrl: string): Record<string, string> {
  const inDays = (days: number) => new Date(+now + days * 86_400_000)
  const dateOf = (date: Date) => date.toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' })
  const timeOf = (date: Date) =>
    `${date.toLocaleString(language, { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' })} UTC`
  return {
    product: '1 month',
    amount: formatMoney(1998, 'USD', language),
    tax: formatMoney(333, 'USD', language),
    taxRate: (0.2).toLocaleString(language, { style: 'percent' }),
    period: (1).toLocaleString(language, { style: 'unit', unit: 'month', unitDisplay: 'long' }),
    date: dateOf(inDays(7)),
    renewalDate: dateOf(inDays(1)),
    receivedAt: timeOf(now),
    cancelBy: timeOf(inDays(6)),
    cancelUrl: `${publicUrl}/cancel`,
    number: '1A2B3C4D-5E6F',
    paidWith: 'the card ending in 4242',
    terms: '[The terms that the buyer agreed to, with their prices.]',
    newEmail: 'new.address@example.com',
    days: '7',
    hours: '24',
    minutes: '30',
  }
}
