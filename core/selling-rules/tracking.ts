import { follows, type Ruled } from './rules.ts'

export const consentCookie = 'cookie_consent'

export interface TrackingFacts {
  region: Ruled
  /** `document.cookie`, or the Cookie header. */
  cookies: string
  /** Global Privacy Control: `navigator.globalPrivacyControl`, or the header `Sec-GPC: 1`. */
  hasPrivacySignal: boolean
}

/** Whatever sets an optional cookie or reports to a third party asks this first, in the browser or on the server. */
export function mayTrack({ region, cookies, hasPrivacySignal }: TrackingFacts): boolean {
  const chose = (choice: string) => cookies.split(/; */).includes(`${consentCookie}=${choice}`)
  if (hasPrivacySignal || chose('refused')) return false
  return chose('granted') || !follows(region, 'cookie-consent')
}
