import { eq } from 'drizzle-orm'
import type { Transaction } from '../database/database.ts'
import { customerActions } from './tables.ts'

/** For an erased account, the log keeps who did what and when, without the words that could name them. */
export async function forgetActionDetails(tx: Transaction, accountId: string): Promise<void> {
  await tx
    .update(customerActions)
    .set({ details: {}, reason: '', error: null, fingerprint: '' })
    .where(eq(customerActions.accountId, accountId))
}
