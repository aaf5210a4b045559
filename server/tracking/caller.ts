import { getCookie } from 'hono/cookie'
import { isbot } from 'isbot'
import { regionForCountry } from '#core/regions.ts'
import { consentCookie, mayTrack } from '#core/selling-rules/tracking.ts'
import {
  attributionInCookies,
  campaignOf,
  isAttributed,
  parseAttribution,
  type Attribution,
} from '#core/tracking/attribution.ts'
import { readClaim } from '../accounts/claim.ts'
import type { RequestFacts } from '../http/handle.ts'
import type { Device } from './origin.ts'
import type { AdIds, VisitRow } from './tables.ts'

type Campaign = Pick<VisitRow, 'source' | 'campaign' | 'adset' | 'ad'>

/** What one request says about the browser behind it. */
export interface Caller {
  claimId: string | undefined
  country: string | undefined
  device: Device | null
  mayTrack: boolean
  /** It pressed Accept, and was not merely never asked. */
  hasAccepted: boolean
  /** Undefined when it names no tagged link. */
  campaign: Campaign | undefined
  adIds: AdIds
  /** Meta's click id, for when no pixel has made an `fbc` of it. */
  fbclid: string | undefined
}

const longestUserAgent = 500

/** An iPad that asks for desktop pages cannot be told from a Mac, and counts as one. */
export function deviceOf(userAgent: string | undefined): Device | null {
  if (!userAgent) return null
  if (/iPad|Tablet|Android(?!.*Mobi)/.test(userAgent)) return 'tablet'
  if (/Mobi|iPhone|iPod/.test(userAgent)) return 'phone'
  return /Windows|Macintosh|X11|CrOS/.test(userAgent) ? 'desktop' : null
}

/** In the sandbox an automated browser is the team trying its own funnel, and counts. */
export function isFromBot({ context, http }: RequestFacts): boolean {
  const userAgent = http.req.header('user-agent')?.slice(0, longestUserAgent)
  return isbot(
    context.settings.mode === 'sandbox' ? userAgent?.replace('HeadlessChrome', 'Chrome') : userAgent,
  )
}

/** A preview of an ad leaves its macros unfilled: `{{campaign.name}}`, `__CAMPAIGN_NAME__`, `{campaignid}`. */
const label = (text: string | undefined) => (text && !/^(\{.*\}|__\w+__)$/.test(text) ? text : null)

function campaignIn(attribution: Attribution): Campaign | undefined {
  const { source, campaign, adset, ad } = campaignOf(attribution)
  const labels = { source: label(source), campaign: label(campaign), adset: label(adset), ad: label(ad) }
  return Object.values(labels).some(Boolean) ? labels : undefined
}

/** One malformed id makes a network reject the whole event. */
const matching = (pattern: RegExp, ...values: unknown[]) =>
  values.find((value): value is string => typeof value === 'string' && pattern.test(value))
const metaCookie = /^fb\.\d\.\d{10,13}\.[\w.~-]{1,1100}$/
const token = /^[\w.~-]{1,1000}$/

/** `given` is a batch's attribution, or a registration's metadata. */
export function callerOf({ context, http, ip, country }: RequestFacts, given?: unknown): Caller {
  const cookies = http.req.header('cookie') ?? ''
  const userAgent = http.req.header('user-agent')?.slice(0, longestUserAgent)
  const sent = parseAttribution(given)
  const stored = attributionInCookies(cookies)
  const attribution = isAttributed(sent) ? sent : stored
  const field = (name: string): unknown => (given instanceof Object ? Reflect.get(given, name) : undefined)
  const adIds: AdIds = {
    fbc: matching(metaCookie, getCookie(http, '_fbc'), field('fbc')),
    fbp: matching(metaCookie, getCookie(http, '_fbp'), field('fbp')),
    ttp: matching(token, getCookie(http, '_ttp'), field('ttp')),
    ttclid: sent.ttclid ?? stored.ttclid,
    pixelId: attribution.pixel_id,
    ip,
    userAgent,
  }
  return {
    claimId: readClaim(http),
    country,
    device: deviceOf(userAgent),
    mayTrack: mayTrack({
      region: regionForCountry(context.content.site().site.regions, country),
      cookies,
      hasPrivacySignal: http.req.header('sec-gpc') === '1',
    }),
    hasAccepted: getCookie(http, consentCookie) === 'granted',
    campaign: campaignIn(attribution),
    adIds: Object.fromEntries(Object.entries(adIds).filter(([, value]) => value)),
    fbclid: sent.fbclid ?? stored.fbclid,
  }
}
