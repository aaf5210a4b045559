import { and, eq, isNull } from 'drizzle-orm'
import { ApiError } from '#core/api/errors.ts'
import { findAccountByEmail, getAccountForUpdate, updateAccount, type Account } from '../accounts/accounts.ts'
import { revokeEveryLinkToken } from '../accounts/link-tokens.ts'
import { waitingData } from '../accounts/tables.ts'
import { resumeLinks } from '../billing/tables.ts'
import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { announceAccess } from '../hand-over/announce-access.ts'
import { queueMail } from '../mail/queue-mail.ts'
import { mailOutbox } from '../mail/tables.ts'
import { eraseAccount } from './erase.ts'

/** An account that only ever took the quiz gives way. */
export function refuseIfTaken(account: Account, holder: Account | undefined): void {
  if (holder?.id === account.id)
    throw new ApiError('validationFailed', 'email is already this account’s address.')
  if (holder && (holder.passwordHash || holder.firstPurchaseAt || holder.mailboxProvenAt)) {
    throw new ApiError('accountExists', 'An account with this e-mail address already exists.')
  }
}

/** `account` is locked. No link that went to the old address works afterwards. */
export async function moveAddress(context: AppContext, tx: Transaction, account: Account, email: string) {
  const seen = await findAccountByEmail(tx, email)
  const holder = seen && (await getAccountForUpdate(tx, seen.id))
  if (holder?.email === email) {
    refuseIfTaken(account, holder)
    await eraseAccount(context, tx, holder.id)
  }
  await revokeEveryLinkToken(tx, account.id)
  await tx.delete(resumeLinks).where(eq(resumeLinks.email, account.email))
  await tx.delete(waitingData).where(and(eq(waitingData.accountId, account.id), eq(waitingData.paid, false)))
  await tx
    .update(mailOutbox)
    .set({ accountId: account.id })
    .where(and(eq(mailOutbox.recipient, account.email), isNull(mailOutbox.accountId)))
  await announceAccess(context, tx, account.id)
  return updateAccount(tx, account.id, { email })
}

/** The new address is masked, since the old one may be a stranger's. */
export const tellOldAddress = (context: AppContext, tx: Transaction, before: Account, email: string) =>
  queueMail(context, tx, {
    kind: 'addressChanged',
    to: before.email,
    accountId: before.id,
    language: before.language,
    values: { newEmail: email.replace(/(?<=^.)[^@]*/, '•••') },
  })
