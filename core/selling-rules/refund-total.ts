import { formatMoney } from '../money.ts'

/** One sum, or one for each currency if the purchases were in several. */
export function refundTotal(
  purchases: { refund_amount: number; currency: string }[],
  language: string,
): string {
  const sums = new Map<string, number>()
  for (const { refund_amount, currency } of purchases)
    sums.set(currency, (sums.get(currency) ?? 0) + refund_amount)
  return [...sums].map(([currency, amount]) => formatMoney(amount, currency, language)).join(' + ')
}
