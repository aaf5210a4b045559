import { and, eq, inArray, isNull, ne, or } from 'drizzle-orm'
import type { Transaction } from '../database/database.ts'
import { reports } from './tables.ts'

export const delivered = { waitsFor: null, waitingSince: null }

export const ownedBy = (accountId: string) => and(eq(reports.accountId, accountId), isNull(reports.waitsFor))

/** Call when a browser signs in to the account, or pays for it: the result is what that payment bought. */
export async function deliverWaitingReports(
  tx: Transaction,
  accountId: string,
  claimId: string,
): Promise<void> {
  await tx
    .update(reports)
    .set(delivered)
    .where(and(eq(reports.accountId, accountId), eq(reports.waitsFor, claimId)))
}

interface Correction {
  accountId: string
  claimId: string
  /** The accounts that this browser made under addresses it has now corrected. */
  mistypedIds: string[]
  /** The browser may write to the corrected account. Otherwise its results wait there for sign-in. */
  isOwn: boolean
}

/** Results follow a corrected address, and leave nothing under the mistyped one. */
export async function moveReports(tx: Transaction, { accountId, claimId, mistypedIds, isOwn }: Correction) {
  const left = await tx
    .delete(reports)
    .where(
      and(
        ne(reports.accountId, accountId),
        or(
          eq(reports.waitsFor, claimId),
          and(inArray(reports.accountId, mistypedIds), isNull(reports.waitsFor)),
        ),
      ),
    )
    .returning()
  if (left.length === 0) return
  const moved = left.map((report) => ({
    ...report,
    accountId,
    ...(isOwn ? delivered : { waitsFor: claimId, waitingSince: report.takenAt }),
  }))
  await tx.insert(reports).overridingSystemValue().values(moved).onConflictDoNothing()
}
