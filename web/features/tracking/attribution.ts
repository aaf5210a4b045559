import type { Ruled } from '#core/selling-rules/rules.ts'
import {
  adSourceOf,
  attributionCookie,
  attributionCookieSeconds,
  attributionCookieValue,
  attributionInCookies,
  attributionInQuery,
  isAttributed,
  metaClickOf,
  parseAttribution,
  withoutClickIds,
  type Attribution,
} from '#core/tracking/attribution.ts'
import { consentIn } from './consent.ts'
import { cookieNamed, readCookies, writeCookie } from './cookies.ts'

const metaClickSeconds = 90 * 24 * 60 * 60

/**
 * This page's link, else the resume link's, else the last that this browser kept. Without consent it has no
 * click ids, and no cookie is read.
 */
export function attributionFor(region: Ruled): Attribution {
  const { search = '', attribution } = window.outbox ?? {}
  const inMemory = [attributionInQuery(search), parseAttribution(attribution)].find(isAttributed)
  if (consentIn(region) !== 'given') return withoutClickIds(inMemory ?? {})
  return inMemory ?? attributionInCookies(readCookies())
}

/** Call it only with consent. */
export function keepAttribution(attribution: Attribution): void {
  if (!isAttributed(attribution)) return
  const value = attributionCookieValue(attribution)
  // Safari shortens the life of a cookie that a script writes, so the front door's is left alone.
  if (cookieNamed(attributionCookie) !== value)
    writeCookie(attributionCookie, value, attributionCookieSeconds)
}

function metaClick(attribution: Attribution): string | undefined {
  const kept = cookieNamed('_fbc')
  const isSameClick = kept?.includes(`.${attribution.fbclid ?? ''}`)
  return isSameClick ? kept : metaClickOf(attribution, Math.round(performance.timeOrigin))
}

/** Meta's pixel looks for the click in the address, which has lost it by the time of a later consent. */
export function keepMetaClick(attribution: Attribution): void {
  const click = metaClick(attribution)
  if (click && click !== cookieNamed('_fbc')) writeCookie('_fbc', click, metaClickSeconds)
}

/** The campaign and ad fields of a registration, and with consent the ad networks' ids for this browser. */
export function adMetadataFor(region: Ruled) {
  const attribution = attributionFor(region)
  const fields = { ...attribution, media_source: adSourceOf(attribution) }
  if (consentIn(region) !== 'given') return fields
  return { ...fields, fbp: cookieNamed('_fbp'), fbc: metaClick(attribution), ttp: cookieNamed('_ttp') }
}
