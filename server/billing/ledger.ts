import { and, eq } from 'drizzle-orm'
import { taxShare } from '#core/billing/tax.ts'
import type { Queryable } from '../database/database.ts'
import type { Money } from './providers/provider.ts'
import type { Payment, Work } from './records.ts'
import { ledgerEntries } from './tables.ts'

type Book = (typeof ledgerEntries.$inferInsert)['book']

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

/** Money that went back to the buyer. `before` had gone already, so the parts' tax adds up to the sale's. */
export function bookReturn(
  work: Work,
  payment: Payment,
  returned: Money & { id: string },
  before: number,
): Promise<void> {
  const { amount } = returned
  if (payment.attempt.isSurplus) {
    return post(work, payment, returned, [
      ['provider', -amount],
      ['owed_to_buyers', amount],
    ])
  }
  const { taxRate } = payment.order.terms
  const tax = taxShare(before + amount, taxRate) - taxShare(before, taxRate)
  return post(work, payment, returned, [
    ['provider', -amount],
    ['revenue', amount - tax],
    ['tax', tax],
  ])
}

/** The ledger is never edited: a movement is undone by its opposite, whose id this returns. */
export async function bookReversal({ tx, now }: Work, movementId: string): Promise<string> {
  const reversalId = crypto.randomUUID()
  const entries = await tx.select().from(ledgerEntries).where(eq(ledgerEntries.movementId, movementId))
  const opposite = entries.map((entry) => ({
    ...entry,
    movementId: reversalId,
    amount: -entry.amount,
    at: now,
  }))
  if (opposite.length > 0) await tx.insert(ledgerEntries).values(opposite)
  return reversalId
}

/** What a movement added to the provider's balance, or with a minus took from it. */
export async function bookedAtProvider(db: Queryable, movementId: string): Promise<Money | undefined> {
  const [entry] = await db
    .select({ amount: ledgerEntries.amount, currency: ledgerEntries.currency })
    .from(ledgerEntries)
    .where(and(eq(ledgerEntries.movementId, movementId), eq(ledgerEntries.book, 'provider')))
  return entry
}
