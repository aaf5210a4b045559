import { ApiError } from '#core/api/errors.ts'
import { isPasswordOf } from '../accounts/passwords.ts'
import { clearSessionCookie, confirmSession, sendSession } from '../accounts/sessions.ts'
import { mailboxProofNeeded } from '../http/access.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { confirmNewAddress, requestNewAddress } from './change-address.ts'
import { eraseAccount, keptRecords } from './erase.ts'
import { exportAccount } from './export.ts'

export function privacyEndpoints(app: Api): void {
  handle(app, 'POST /profile/email/request', async ({ context, ip, buyer, input }) => {
    await context.limits.consume('mailsByIp', ip)
    await context.limits.consume('addressChangesByAccount', buyer.account.id)
    await context.limits.consume('mailsByEmail', input.email)
    await requestNewAddress(context, buyer, input.email, input.language)
    return {}
  })

  handle(app, 'POST /profile/email/confirm', async ({ context, http, ip, input }) => {
    await context.limits.consume('passwordsByIp', ip)
    const { email, refreshToken } = await confirmNewAddress(context, input.token, input.password)
    return { email, ...sendSession(http, refreshToken) }
  })

  handle(app, 'GET /profile/export', async ({ context, buyer }) => {
    await context.limits.consume('exportsByAccount', buyer.account.id)
    return exportAccount(context, buyer.account)
  })

  handle(app, 'POST /profile/erase', async ({ context, http, ip, buyer, input }) => {
    await context.limits.consume('passwordsByIp', ip)
    const refusal = new ApiError('invalidCredentials', 'password is missing or wrong.')
    const { passwordHash } = buyer.account
    if (passwordHash && !(await isPasswordOf(context, buyer.account, input.password ?? ''))) throw refusal
    await context.db.transaction(async (tx) => {
      const account = await confirmSession(tx, buyer)
      if (account.lockedAt) throw mailboxProofNeeded()
      if (account.passwordHash !== passwordHash) throw refusal
      await eraseAccount(context, tx, account.id)
    })
    clearSessionCookie(http)
    return { kept: keptRecords }
  })
}
