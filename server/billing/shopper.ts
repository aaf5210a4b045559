import { getCookie } from 'hono/cookie'
import type { FunnelLocator } from '#core/api/visit.ts'
import { regionForCountry } from '#core/regions.ts'
import type { AppContext } from '../context.ts'
import type { RequestFacts } from '../http/handle.ts'
import type { FunnelContent } from '../versions/live-content.ts'
import type { Terms } from './tables.ts'

/** Who is looking at prices, and in which funnel version. */
export interface Shopper {
  funnel: FunnelContent
  visitorId: string | undefined
  country: string | undefined
  ip: string
}

export async function shopperOf(request: RequestFacts & { input: FunnelLocator }): Promise<Shopper> {
  const { context, http, host, country, ip } = request
  const { visit, funnel_link } = request.input
  const visitorId = visit?.visitor_id ?? /^[\w-]{1,100}$/.exec(getCookie(http, 'VISITOR_ID') ?? '')?.[0]
  return { funnel: await context.content.locate({ visit, funnel_link }, host), visitorId, country, ip }
}

export function termsFor(
  context: AppContext,
  { funnel, visitorId, country, ip }: Shopper,
  item: { name: string } & Pick<Terms, 'phases' | 'disclosure'>,
): Terms {
  const { funnelId, version, language, sale } = funnel
  const { regions } = context.content.site(language).site
  const { taxRate, cancellationNoticeHours, seller } = regionForCountry(regions, country)
  return {
    productName: item.name,
    phases: item.phases,
    disclosure: item.disclosure,
    funnelId,
    version,
    language,
    regionCode: sale.regionCode,
    country: country ?? null,
    taxRate,
    cancellationNoticeHours,
    seller,
    visitorId: visitorId ?? null,
    ip,
  }
}
