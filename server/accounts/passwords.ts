import { hash, verify } from '@node-rs/argon2'
import { ApiError } from '#core/api/errors.ts'
import { longestPassword, passwordFault } from '#core/validation.ts'
import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { queueMail } from '../mail/queue-mail.ts'
import { findAccountByEmail, getAccountForUpdate, updateAccount, type Account } from './accounts.ts'
import { applyWaitingData } from './customer-data.ts'
import { revokeLinkTokens } from './link-tokens.ts'
import { randomToken } from './secrets.ts'
import { confirmSession, issueSession, revokeSessions, type Buyer } from './sessions.ts'

// Hashing takes tens of milliseconds, so it never happens inside a transaction.

const wrongPassword = () => new ApiError('invalidCredentials', 'The e-mail address or the password is wrong.')

export function hashNewPassword({ settings }: AppContext, password: string): Promise<string> {
  const fault = passwordFault(password, settings.passwordMinLength)
  const messages = {
    tooShort: `password is too short: the least length is ${settings.passwordMinLength}.`,
    tooLong: `password is too long: the greatest length is ${longestPassword}.`,
    badCharacter: `password may hold only letters, digits and !@#$%^&*()_+[]{};':"\\|,.<>/?- and no spaces.`,
  }
  if (fault) throw new ApiError('validationFailed', messages[fault])
  return hash(password)
}

let decoyHash: Promise<string> | undefined

/** Counts against the address's limit, and takes as long whether or not there is a password to compare with. */
export async function isPasswordOf(
  { limits }: AppContext,
  { email, passwordHash }: Pick<Account, 'email' | 'passwordHash'>,
  password: string,
): Promise<boolean> {
  await limits.consume('passwordsByEmail', email)
  const matches = await verify(passwordHash ?? (await (decoyHash ??= hash(randomToken()))), password)
  if (matches) await limits.forget('passwordsByEmail', email)
  return matches
}

export async function logIn(
  context: AppContext,
  email: string,
  password: string,
  claimId: string | undefined,
) {
  const seen = await findAccountByEmail(context.db, email)
  const matches = await isPasswordOf(context, seen ?? { email, passwordHash: null }, password)
  if (!seen || !matches) throw wrongPassword()
  return context.db.transaction(async (tx) => {
    const account = await getAccountForUpdate(tx, seen.id)
    if (account.passwordHash !== seen.passwordHash) throw wrongPassword()
    if (!account.lockedAt) await applyWaitingData(tx, account, claimId)
    return issueSession(context, tx, account.id)
  })
}

export async function setFirstPassword(context: AppContext, buyer: Buyer, password: string): Promise<void> {
  const passwordHash = await hashNewPassword(context, password)
  const existing = await context.db.transaction(async (tx) => {
    const account = await confirmSession(tx, buyer)
    if (account.passwordHash) return account
    await updateAccount(tx, account.id, { passwordHash })
    return undefined
  })
  // The same password again is a retry after a lost answer.
  if (existing && !(await isPasswordOf(context, existing, password))) {
    throw new ApiError(
      'operationLocked',
      'This account already has a password. Change it, or recover it by mail.',
    )
  }
}

/** Stores the password, and ends every way in that the old one may have given someone. */
export async function replacePassword(
  context: AppContext,
  tx: Transaction,
  account: Account,
  passwordHash: string,
  keptSessionId?: string,
): Promise<void> {
  await updateAccount(tx, account.id, { passwordHash })
  await revokeSessions(tx, account.id, keptSessionId)
  await revokeLinkTokens(tx, account.id, ['recovery', 'app', 'newAddress'])
  if (!account.passwordHash) return
  const { email: to, language } = account
  await queueMail(context, tx, { kind: 'passwordChanged', to, language, values: {}, link: '/recover' })
}

export async function changePassword(context: AppContext, buyer: Buyer, current: string, password: string) {
  const passwordHash = await hashNewPassword(context, password)
  const refusal = new ApiError('invalidCredentials', 'current_password is wrong.')
  if (!(await isPasswordOf(context, buyer.account, current))) throw refusal
  // Each change sends a mail, to an address that may not be the sender's.
  await context.limits.consume('passwordChangesByEmail', buyer.account.email)
  await context.db.transaction(async (tx) => {
    const account = await confirmSession(tx, buyer)
    if (account.passwordHash !== buyer.account.passwordHash) throw refusal
    await replacePassword(context, tx, account, passwordHash, buyer.sessionId)
  })
}
