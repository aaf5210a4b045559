import { normaliseEmail } from '#core/validation.ts'
import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { moveAddress, tellOldAddress } from '../privacy/move-address.ts'
import { getLiveAccountForUpdate, updateAccount } from './accounts.ts'
import { queueSignInLink } from './mailbox.ts'
import { revokeSessions } from './sessions.ts'

export async function resendAccess(context: AppContext, tx: Transaction, accountId: string): Promise<void> {
  await queueSignInLink(context, tx, await getLiveAccountForUpdate(tx, accountId))
}

/** Mails a sign-in link to the new address. Throws `accountExists` when that has an account in use. */
export async function correctAddress(context: AppContext, tx: Transaction, accountId: string, email: string) {
  const before = await getLiveAccountForUpdate(tx, accountId)
  const account = await moveAddress(context, tx, before, normaliseEmail(email))
  await revokeSessions(tx, accountId)
  // Someone reads the old mailbox and has been in the account. After a typo, that is a stranger.
  if (before.mailboxProvenAt) {
    await updateAccount(tx, accountId, { passwordHash: null, claimId: null, mailboxProvenAt: null })
    await tellOldAddress(context, tx, before, account.email)
  }
  await queueSignInLink(context, tx, account)
}
