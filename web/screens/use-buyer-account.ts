import useSWR from 'swr'
import type { Profile } from '#core/api/account-routes.ts'
import { isApiError } from '#core/api/errors.ts'
import { normaliseEmail } from '#core/validation.ts'
import { api } from '#web/shared/api.ts'
import { refreshToken } from '#web/shared/session.ts'

async function readAccount(email: string): Promise<Profile | null> {
  if (!refreshToken()) return null
  try {
    const profile = await api('GET /profile', {})
    return profile.email === normaliseEmail(email) && !profile.needs_mailbox_proof ? profile : null
  } catch (error) {
    if (isApiError(error, 'sessionIssue') || isApiError(error, 'userNotFound')) return null
    throw error
  }
}

/** The account of the buyer's address: null unless this browser is signed in to it, undefined until that is known. */
export const useBuyerAccount = (email: string) =>
  useSWR<Profile | null, unknown>(['buyer-account', email], () => readAccount(email))

export type BuyerAccount = ReturnType<typeof useBuyerAccount>
