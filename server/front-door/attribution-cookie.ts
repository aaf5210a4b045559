import type { IncomingMessage } from 'node:http'
import type { Ruled } from '#core/selling-rules/rules.ts'
import { mayTrack } from '#core/selling-rules/tracking.ts'
import {
  attributionCookie,
  attributionCookieValue,
  attributionInQuery,
  isAttributed,
} from '#core/tracking/attribution.ts'

/** The `_utm` cookie of a tagged link, where no consent is outstanding. Otherwise the browser sets it later. */
export function attributionCookieFor({ headers }: IncomingMessage, search: string, region: Ruled) {
  const attribution = attributionInQuery(search)
  const facts = { region, cookies: headers.cookie ?? '', hasPrivacySignal: headers['sec-gpc'] === '1' }
  if (!isAttributed(attribution) || !mayTrack(facts)) return undefined
  return `${attributionCookie}=${attributionCookieValue(attribution)}`
}
