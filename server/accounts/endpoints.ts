import { ApiError } from '#core/api/errors.ts'
import { bearerToken } from '../http/client.ts'
import type { Api } from '../http/env.ts'
import { handle, type RequestFacts } from '../http/handle.ts'
import { noteRegistration } from '../tracking/hooks.ts'
import { ensureClaim, readClaim } from './claim.ts'
import { createDeepLink, exchangeDeepLink } from './deep-link.ts'
import { findLinkToken } from './link-tokens.ts'
import { mailRecoveryLink, mailSignInLink, recoverPassword, signInByLink } from './mailbox.ts'
import { changePassword, logIn, setFirstPassword } from './passwords.ts'
import { profileOf, saveUserSettings } from './profile.ts'
import { register, syncCustomerData, type Registrant } from './registration.ts'
import { endSession, optionalBuyer, rotateRefreshToken, sendSession } from './sessions.ts'

async function admitRegistrant({ context, http, ip, country }: RequestFacts): Promise<Registrant> {
  const claimId = ensureClaim(http)
  await context.limits.consume('registrationsByIp', ip)
  await context.limits.consume('registrationsByClaim', claimId)
  return { claimId, country }
}

async function admitMailRequest({ context, ip }: RequestFacts, email: string): Promise<void> {
  await context.limits.consume('mailsByIp', ip)
  await context.limits.consume('mailsByEmail', email)
}

function registrationEndpoints(app: Api): void {
  handle(app, 'HEAD /auth/web/client', ({ http, country }) => {
    ensureClaim(http)
    if (country) http.header('client-country', country)
    return {}
  })

  handle(app, 'POST /auth/web/funnel/register', async (request) => {
    const { accountId, refreshToken } = await register(
      request.context,
      request.input,
      await admitRegistrant(request),
    )
    await noteRegistration(request, request.input, accountId)
    return { uuid: accountId, ...sendSession(request.http, refreshToken) }
  })

  handle(app, 'POST /payments/no-auth/sync-customer-data', async (request) => {
    const registrant = await admitRegistrant(request)
    const signedInAccountId = (await optionalBuyer(request.http))?.account.id
    const id = await syncCustomerData(request.context, request.input, { ...registrant, signedInAccountId })
    await noteRegistration(request, request.input, id)
    return { customer_id: id, customer_guid: id }
  })
}

function sessionEndpoints(app: Api): void {
  handle(app, 'POST /auth/token/refresh', async ({ context, http, ip }) => {
    await context.limits.consume('tokensByIp', ip)
    const token = bearerToken(http)
    if (!token) throw new ApiError('tokenIssue', 'The Authorization header must hold the refresh token.')
    const next = await rotateRefreshToken(context, token)
    if (!next) throw new ApiError('tokenIssue', 'This refresh token is no longer valid. Sign in again.')
    return sendSession(http, next)
  })

  handle(app, 'POST /auth/web/login', async ({ context, http, ip, input }) => {
    await context.limits.consume('passwordsByIp', ip)
    return sendSession(http, await logIn(context, input.login, input.password, readClaim(http)))
  })

  handle(app, 'GET /auth/logout', async ({ http, buyer }) => {
    await endSession(http, buyer.sessionId)
    return {}
  })
}

function passwordEndpoints(app: Api): void {
  handle(app, 'POST /auth/password/edit', async ({ context, ip, buyer, input }) => {
    await context.limits.consume('passwordsByIp', ip)
    await setFirstPassword(context, buyer, input.password)
    return {}
  })

  handle(app, 'POST /auth/password/change', async ({ context, ip, buyer, input }) => {
    await context.limits.consume('passwordsByIp', ip)
    await changePassword(context, buyer, input.current_password, input.password)
    return {}
  })

  handle(app, 'POST /auth/web/password/recover', async (request) => {
    await admitMailRequest(request, request.input.login)
    await mailRecoveryLink(request.context, request.input.login, request.input.language)
    return {}
  })

  handle(app, 'POST /auth/password/recover', async ({ context, http, ip, input }) => {
    await context.limits.consume('passwordsByIp', ip)
    return sendSession(http, await recoverPassword(context, input, readClaim(http)))
  })
}

function linkEndpoints(app: Api): void {
  handle(app, 'POST /auth/web/link/request', async (request) => {
    await admitMailRequest(request, request.input.login)
    await mailSignInLink(request.context, request.input.login, request.input.language)
    return {}
  })

  handle(app, 'POST /auth/web/link', async ({ context, http, ip, input }) => {
    await context.limits.consume('passwordsByIp', ip)
    const { account, refreshToken } = (await findLinkToken(context, context.db, 'app', input.token))
      ? await exchangeDeepLink(context, input.token)
      : await signInByLink(context, input, readClaim(http))
    if (!refreshToken) return { status: 'password_required' as const, email: account.email }
    return {
      status: 'signed_in' as const,
      email: account.email,
      has_password: account.passwordHash !== null,
      ...sendSession(http, refreshToken),
    }
  })

  handle(app, 'GET /auth/token/deeplink', async ({ context, buyer }) => {
    await context.limits.consume('writesByAccount', buyer.account.id)
    return createDeepLink(context, buyer)
  })

  handle(app, 'POST /auth/token/deeplink/exchange', async ({ context, http, ip, input }) => {
    await context.limits.consume('tokensByIp', ip)
    const { account, refreshToken } = await exchangeDeepLink(context, input.token)
    return { uuid: account.id, ...sendSession(http, refreshToken) }
  })
}

function profileEndpoints(app: Api): void {
  handle(app, 'GET /profile', ({ context, buyer }) => profileOf(context, buyer.account))

  handle(app, 'POST /game/player/set', async ({ context, buyer, input }) => {
    await context.limits.consume('writesByAccount', buyer.account.id)
    await saveUserSettings(context, buyer, input.progress.user_settings)
    return {}
  })
}

export function accountEndpoints(app: Api): void {
  registrationEndpoints(app)
  sessionEndpoints(app)
  passwordEndpoints(app)
  linkEndpoints(app)
  profileEndpoints(app)
}
