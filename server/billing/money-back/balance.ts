import { eq } from 'drizzle-orm'
import type { Queryable } from '../../database/database.ts'
import { bookedAtProvider } from '../ledger.ts'
import type { Payment } from '../records.ts'
import { type Dispute, disputes, type Refund, refunds } from '../tables.ts'

/** What became of one payment's money, in minor units. */
export interface Balance {
  currency: string
  /** Not the order's amount where the provider took a wrong one, and 0 unless the attempt succeeded. */
  taken: number
  /** Refunded, or lost in a dispute. */
  returned: number
  /** What is neither returned nor on its way back. 0 while disputed. */
  refundable: number
  /** A dispute is open or was lost. */
  isDisputed: boolean
  /** Oldest first. */
  refunds: Refund[]
  disputes: Dispute[]
}

const total = (rows: (Refund | Dispute)[], status: string) =>
  rows.reduce((sum, row) => (row.status === status ? sum + row.amount : sum), 0)

export async function balanceOf(db: Queryable, { order, attempt }: Payment): Promise<Balance> {
  const { amount: taken, currency } = (await bookedAtProvider(db, attempt.id)) ?? { ...order, amount: 0 }
  const ownRefunds = await db
    .select()
    .from(refunds)
    .where(eq(refunds.attemptId, attempt.id))
    .orderBy(refunds.createdAt)
  const ownDisputes = await db
    .select()
    .from(disputes)
    .where(eq(disputes.attemptId, attempt.id))
    .orderBy(disputes.openedAt)
  const returned = total(ownRefunds, 'succeeded') + total(ownDisputes, 'lost')
  const isDisputed = ownDisputes.some(({ status }) => status !== 'won')
  const refundable = isDisputed ? 0 : Math.max(0, taken - returned - total(ownRefunds, 'open'))
  return { currency, taken, returned, refundable, isDisputed, refunds: ownRefunds, disputes: ownDisputes }
}
