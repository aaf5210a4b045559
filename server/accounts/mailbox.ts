import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { announceAccess } from '../hand-over/announce-access.ts'
import { queueMail } from '../mail/queue-mail.ts'
import {
  findAccountByEmail,
  getAccountForUpdate,
  isCreatedBy,
  updateAccount,
  type Account,
} from './accounts.ts'
import { applyWaitingData, preferPayersData } from './customer-data.ts'
import {
  badLink,
  consumeLinkToken,
  createSignInLink,
  findLinkToken,
  issueLinkToken,
  linkMinutes,
  revokeLinkTokens,
} from './link-tokens.ts'
import { hashNewPassword, replacePassword } from './passwords.ts'
import { issueSession, revokeSessions } from './sessions.ts'

/** Whoever registered may have been a stranger, until a mailed link is opened in their own browser. */
const isTakeover = (account: Account, claimId: string | undefined) =>
  !account.mailboxProvenAt && !isCreatedBy(account, claimId)

async function proveMailbox(
  context: AppContext,
  tx: Transaction,
  found: Account,
  claimId: string | undefined,
) {
  let account = found
  if (isTakeover(account, claimId)) {
    await revokeSessions(tx, account.id)
    await revokeLinkTokens(tx, account.id, ['app', 'newAddress'])
    // In a contested account, the user id may be the stranger's.
    const userId = account.lockedAt ? null : account.userId
    account = await preferPayersData(tx, await updateAccount(tx, account.id, { claimId: null, userId }))
  }
  if (account.lockedAt) await announceAccess(context, tx, account.id)
  await applyWaitingData(tx, account, claimId)
  return updateAccount(tx, account.id, {
    mailboxProvenAt: account.mailboxProvenAt ?? context.clock.now(),
    lockedAt: null,
  })
}

export async function queueSignInLink(
  context: AppContext,
  tx: Transaction,
  account: Account,
  language?: string,
) {
  await queueMail(context, tx, {
    kind: 'signIn',
    to: account.email,
    language: language ?? account.language,
    values: { days: String(linkMinutes.signIn / (24 * 60)) },
    link: await createSignInLink(context, tx, account.id),
  })
}

/** Under the account's lock, so that no link reaches an address that the account is just leaving. */
async function withAccountAt(
  context: AppContext,
  email: string,
  send: (tx: Transaction, account: Account) => Promise<void>,
) {
  const seen = await findAccountByEmail(context.db, email)
  if (!seen) return
  await context.db.transaction(async (tx) => {
    const account = await getAccountForUpdate(tx, seen.id)
    if (account.email === seen.email) await send(tx, account)
  })
}

export const mailSignInLink = (context: AppContext, email: string, language: string | undefined) =>
  withAccountAt(context, email, (tx, account) => queueSignInLink(context, tx, account, language))

export async function mailRecoveryLink(context: AppContext, email: string, language: string | undefined) {
  await withAccountAt(context, email, async (tx, account) => {
    const { token } = await issueLinkToken(context, tx, 'recovery', account.id)
    await queueMail(context, tx, {
      kind: 'recovery',
      to: account.email,
      language: language ?? account.language,
      values: { minutes: String(linkMinutes.recovery) },
      link: `/reset?token=${token}&id=${account.id}`,
    })
  })
}

export async function recoverPassword(
  context: AppContext,
  { token, id, password }: { token: string; id: string; password: string },
  claimId: string | undefined,
): Promise<string> {
  if ((await findLinkToken(context, context.db, 'recovery', token))?.accountId !== id) throw badLink()
  const passwordHash = await hashNewPassword(context, password)
  const { email, refreshToken } = await context.db.transaction(async (tx) => {
    const account = await proveMailbox(
      context,
      tx,
      await consumeLinkToken(context, tx, 'recovery', token),
      claimId,
    )
    await replacePassword(context, tx, account, passwordHash)
    return { email: account.email, refreshToken: await issueSession(context, tx, account.id) }
  })
  await context.limits.forget('passwordsByEmail', email)
  return refreshToken
}

/**
 * Without a refresh token in the answer, nothing has changed and the password is needed. Whatever is then
 * typed becomes the password: the buyer's own stays theirs, and a stranger's is replaced.
 */
export async function signInByLink(
  context: AppContext,
  { token, password }: { token: string; password?: string },
  claimId: string | undefined,
): Promise<{ account: Account; refreshToken?: string }> {
  const link = await findLinkToken(context, context.db, 'signIn', token)
  if (!link) throw badLink()
  const passwordHash = password === undefined ? undefined : await hashNewPassword(context, password)

  return context.db.transaction(async (tx) => {
    const found = await getAccountForUpdate(tx, link.accountId)
    const mustConfirm = isTakeover(found, claimId) && found.passwordHash !== null
    if (mustConfirm && !passwordHash) return { account: found }
    await consumeLinkToken(context, tx, 'signIn', token)
    let account = await proveMailbox(context, tx, found, claimId)
    if (passwordHash && (mustConfirm || !account.passwordHash)) {
      account = await updateAccount(tx, account.id, { passwordHash })
    }
    return { account, refreshToken: await issueSession(context, tx, account.id) }
  })
}
