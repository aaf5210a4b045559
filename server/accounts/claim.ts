import { getCookie } from 'hono/cookie'
import { setPrivateCookie } from '../http/cookies.ts'
import type { Http } from '../http/env.ts'
import { hashToken, isToken, randomToken } from './secrets.ts'

const claimCookie = 'fw_claim'
// Long, so that someone who registers today and pays next month is still the account's creator.
const claimSeconds = 365 * 24 * 3600

/** A claim tells one browser from another. Its id, which is what gets stored, is the hash of its cookie. */
export function readClaim(http: Http): string | undefined {
  const cookie = getCookie(http, claimCookie)
  return http.get('claimId') ?? (isToken(cookie) ? hashToken(cookie) : undefined)
}

/** The browser's claim id. Sets the cookie if it is missing, and renews it if not. */
export function ensureClaim(http: Http): string {
  const known = http.get('claimId')
  if (known) return known
  const cookie = getCookie(http, claimCookie)
  const token = isToken(cookie) ? cookie : randomToken()
  setPrivateCookie(http, claimCookie, token, claimSeconds)
  http.set('claimId', hashToken(token))
  return hashToken(token)
}
