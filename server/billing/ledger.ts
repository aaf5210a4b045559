import { taxShare } from '#core/billing/tax.ts'
import type { Money } from './providers/provider.ts'
import type { Work } from './records.ts'
import { type Attempt, ledgerEntries, type Order } from './tables.ts'

type Book = (typeof ledgerEntries.$inferInsert)['book']
type Payment = { order: Order; attempt: Attempt }

async function post(
  { tx, now }: Work,
  { order, attempt }: Payment,
  movement: { id: string; currency: string },
  lines: [Book, number][],
): Promise<void> {
  const shared = {
    movementId: movement.id,
    currency: movement.currency,
    orderId: order.id,
    provider: attempt.provider,
    mode: order.mode,
    at: now,
  }
  const entries = lines.flatMap(([book, amount]) => (amount === 0 ? [] : [{ ...shared, book, amount }]))
  if (entries.length > 0) await tx.insert(ledgerEntries).values(entries)
}

export function bookSale(work: Work, payment: Payment): Promise<void> {
  const { amount, currency, terms } = payment.order
  const tax = taxShare(amount, terms.taxRate)
  return post(work, payment, { id: payment.attempt.id, currency }, [
    ['provider', amount],
    ['revenue', tax - amount],
    ['tax', -tax],
  ])
}

export const bookSurplus = (work: Work, payment: Payment, { amount, currency }: Money): Promise<void> =>
  post(work, payment, { id: payment.attempt.id, currency }, [
    ['provider', amount],
    ['owed_to_buyers', -amount],
  ])

export const bookSurplusRefund = (
  work: Work,
  payment: Payment,
  refund: Money & { id: string },
): Promise<void> =>
  post(work, payment, refund, [
    ['owed_to_buyers', refund.amount],
    ['provider', -refund.amount],
  ])
