import { ApiError } from '#core/api/errors.ts'
import { findAccountByEmail, getAccount, updateAccount } from '../accounts/accounts.ts'
import {
  badLink,
  consumeLinkToken,
  findLinkToken,
  issueLinkToken,
  linkMinutes,
  revokeLinkTokens,
} from '../accounts/link-tokens.ts'
import { isPasswordOf } from '../accounts/passwords.ts'
import { confirmSession, issueSession, revokeSessions, type Buyer } from '../accounts/sessions.ts'
import type { AppContext } from '../context.ts'
import { mailboxProofNeeded } from '../http/access.ts'
import { queueMail } from '../mail/queue-mail.ts'
import { moveAddress, refuseIfTaken, tellOldAddress } from './move-address.ts'

export const requestNewAddress = (context: AppContext, buyer: Buyer, email: string, language?: string) =>
  context.db.transaction(async (tx) => {
    const account = await confirmSession(tx, buyer)
    if (!account.passwordHash) throw new ApiError('operationLocked', 'Set a password first.')
    refuseIfTaken(account, await findAccountByEmail(tx, email))
    await revokeLinkTokens(tx, account.id, ['newAddress'])
    const { token } = await issueLinkToken(context, tx, 'newAddress', account.id, email)
    await queueMail(context, tx, {
      kind: 'confirmAddress',
      to: email,
      accountId: account.id,
      language: language ?? account.language,
      values: { hours: String(linkMinutes.newAddress / 60) },
      link: `/confirm-email?token=${token}`,
    })
  })

/**
 * The password is asked for here, and not with the request: a tap on a link that they never asked for must
 * not put someone's address, and so their later purchases, on a stranger's account.
 */
export async function confirmNewAddress(context: AppContext, token: string, password: string) {
  const link = await findLinkToken(context, context.db, 'newAddress', token)
  const email = link?.newEmail
  if (!link || !email) throw badLink()
  if (!(await isPasswordOf(context, await getAccount(context.db, link.accountId), password))) {
    throw new ApiError('invalidCredentials', 'password is wrong.')
  }
  return context.db.transaction(async (tx) => {
    const before = await consumeLinkToken(context, tx, 'newAddress', token)
    // Someone has paid with the old address since, and the purchase may be its real owner's.
    if (before.lockedAt) throw mailboxProofNeeded()
    await moveAddress(context, tx, before, email)
    await updateAccount(tx, before.id, { mailboxProvenAt: context.clock.now() })
    await tellOldAddress(context, tx, before, email)
    await revokeSessions(tx, before.id)
    return { email, refreshToken: await issueSession(context, tx, before.id) }
  })
}
