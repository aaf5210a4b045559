import { and, eq, inArray, isNotNull, isNull, or } from 'drizzle-orm'
import type { Transaction } from '../database/database.ts'
import { sandboxInbox } from '../sandbox/tables.ts'
import { mailOutbox } from './tables.ts'

interface Reader {
  id: string
  email: string
}

/** Under the account's earlier addresses too, but not what an earlier holder of its address was sent. */
export const mailOf = ({ id, email }: Reader) =>
  or(eq(mailOutbox.accountId, id), and(isNull(mailOutbox.accountId), eq(mailOutbox.recipient, email)))

/** Deletes an account's mail, sent or waiting. */
export async function forgetMail(tx: Transaction, reader: Reader): Promise<void> {
  const theirs = tx.select({ id: mailOutbox.id }).from(mailOutbox).where(mailOf(reader))
  await tx.delete(sandboxInbox).where(inArray(sandboxInbox.id, theirs))
  await tx.delete(mailOutbox).where(mailOf(reader))
}

/** Call as an account leaves an address, which may be a stranger's: mail that still waits follows the account. */
export async function redirectWaitingMail(tx: Transaction, from: string, to: string): Promise<void> {
  await tx
    .update(mailOutbox)
    .set({ recipient: to })
    .where(and(eq(mailOutbox.recipient, from), isNotNull(mailOutbox.nextAttemptAt)))
}
