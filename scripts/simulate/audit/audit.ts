import type { Database } from '#server/database/database.ts'
import type { World } from '../world.ts'
import { doubleRefunds, ledgerDifferences, looseEnds } from './books.ts'
import { readCharges } from './charges.ts'
import { chargesAfterCancelling, doubleCharges, paidWithoutAccess, wrongPrices } from './invariants.ts'

/** Each thing that must never happen, with its cases. */
export type Violations = Record<string, string[]>

/** Holds the bank's books, and what buyers were told, against our tables. */
export async function audit(world: World, db: Database) {
  const { bank } = world
  const { charges, subscriptions } = await readCharges(world, db)
  const taken = charges.filter(({ payment }) => payment.status === 'succeeded' && payment.amount > 0)
  const violations: Violations = {
    'double charge': doubleCharges(charges),
    'paid without access': paidWithoutAccess(charges, subscriptions, world),
    'charge after cancelling': chargesAfterCancelling(charges, world),
    'ledger unlike the provider': await ledgerDifferences(bank, db),
    'wrong price': wrongPrices(charges, world),
    'double refund': doubleRefunds(bank),
    'left unfinished': await looseEnds(db),
  }
  const figures = {
    'subscriptions and add-ons': subscriptions.size,
    'charges taken': taken.length,
    'of them renewals': taken.filter(({ isRenewal }) => isRenewal).length,
    declines: bank.payments.filter(({ status }) => status === 'declined').length,
    refunds: bank.payments.flatMap(({ refunds }) => refunds).length,
    disputes: bank.payments.flatMap(({ disputes }) => disputes).length,
  }
  return { figures, violations }
}
