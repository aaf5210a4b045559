import type { Ruled } from '#core/selling-rules/rules.ts'
import { consentCookie, mayTrack } from '#core/selling-rules/tracking.ts'
import { cookieNamed, readCookies } from './cookies.ts'

declare global {
  interface Navigator {
    globalPrivacyControl?: boolean
  }
}

export type Consent = 'given' | 'refused' | 'unanswered'

/** Read afresh each time, since another tab can change it. */
export function consentIn(region: Ruled): Consent {
  const hasPrivacySignal = Boolean(navigator.globalPrivacyControl)
  if (mayTrack({ region, cookies: readCookies(), hasPrivacySignal })) return 'given'
  return hasPrivacySignal || cookieNamed(consentCookie) ? 'refused' : 'unanswered'
}
