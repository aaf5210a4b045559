import type { IncomingMessage } from 'node:http'
import { parseCookie } from 'cookie'
import { regionForCountry } from '#core/regions.ts'
import { mayTrack } from '#core/selling-rules/tracking.ts'
import { campaignOf, currentAttribution } from '#core/tracking/attribution.ts'
import type { Experiments } from '../experiments/experiments.ts'
import type { LiveSet } from '../versions/live-set.ts'
import { armsCookie, armsCookieValue, armsInCookie } from './arms-cookie.ts'
import { withArms } from './choose-arms.ts'
import type { PageQuery, VisitorPage } from './choose-page.ts'

interface Request {
  headers: IncomingMessage['headers']
  query: PageQuery
  visitorId: string
  /** What follows a cookie's value. */
  cookieRules: string
}

/** The page in the visitor's arms, and the cookie that keeps them there, where the consent rule allows one. */
export async function assignArms(
  page: VisitorPage,
  { headers, query, visitorId: id, cookieRules }: Request,
  live: LiveSet,
  experiments: Experiments,
): Promise<{ page: VisitorPage; cookie?: string }> {
  const funnel = page.flow && live.funnel(page.flow.funnelId)
  const cookies = headers.cookie ?? ''
  if (!funnel?.experiments && !funnel?.leadsTo && !cookies.includes(armsCookie)) return { page }

  const { country, search } = query
  const region = regionForCountry(live.site().site.regions, country)
  const isAllowed = mayTrack({ region, cookies, hasPrivacySignal: headers['sec-gpc'] === '1' })
  const sent = parseCookie(cookies)[armsCookie]
  const kept = armsInCookie(isAllowed ? sent : undefined, id)
  const { source } = campaignOf(currentAttribution(search, cookies))
  const given = await withArms(
    page,
    query,
    { id, country, source, kept, mayTrack: isAllowed },
    live,
    experiments,
  )

  if (!isAllowed) return { page: given.page, ...(sent && { cookie: `${armsCookie}=; Path=/; Max-Age=0` }) }
  const value = armsCookieValue(id, kept, given.arms)
  return { page: given.page, ...(value && { cookie: `${armsCookie}=${value}; ${cookieRules}; HttpOnly` }) }
}
