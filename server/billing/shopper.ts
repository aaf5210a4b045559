import { getCookie } from 'hono/cookie'
import type { FunnelLocator } from '#core/api/visit.ts'
import type { Arms } from '#core/experiments/model.ts'
import { regionForCountry } from '#core/regions.ts'
import { orderButtonKey, type SellingRule } from '#core/selling-rules/rules.ts'
import { saleUnder } from '#core/selling-rules/sale-under.ts'
import { createTranslator } from '#core/translate.ts'
import type { AppContext } from '../context.ts'
import { armsForSale } from '../experiments/own-prices.ts'
import type { RequestFacts } from '../http/handle.ts'
import type { FunnelContent } from '../versions/live-content.ts'
import type { Terms } from './tables.ts'

/** Who is looking at prices, and in which funnel version. */
export interface Shopper {
  /** With the terms of their region's selling rules. */
  funnel: FunnelContent
  rules?: SellingRule[]
  arms?: Arms | undefined
  visitorId: string | undefined
  country: string | undefined
  ip: string
  userAgent?: string
}

const longestUserAgent = 300

export async function shopperOf(request: RequestFacts & { input: FunnelLocator }): Promise<Shopper> {
  const { context, http, host, country, ip } = request
  const { visit, funnel_link } = request.input
  const visitorId = visit?.visitor_id ?? /^[\w-]{1,100}$/.exec(getCookie(http, 'VISITOR_ID') ?? '')?.[0]
  const userAgent = http.req.header('user-agent')?.slice(0, longestUserAgent)
  const funnel = await context.content.locate({ visit, funnel_link }, host)
  const { rules = [] } = regionForCountry(context.content.site().site.regions, country)
  return {
    funnel: { ...funnel, sale: saleUnder(funnel.sale, { rules }) },
    rules,
    arms: visit && (await armsForSale(context, { visit, country })),
    visitorId,
    country,
    ip,
    userAgent,
  }
}

export function termsFor(
  context: AppContext,
  { funnel, rules, visitorId, country, ip, userAgent }: Shopper,
  item: { name: string } & Pick<Terms, 'phases' | 'disclosure'>,
  shown?: { price: string; buttonString: string | undefined },
): Terms {
  const { funnelId, version, language, sale } = funnel
  const live = context.content.site(language)
  const { code, taxRate, cancellationNoticeHours, seller } = regionForCountry(live.site.regions, country)
  const t = createTranslator(live.language, live.site.strings)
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
    rules,
    siteVersion: live.version,
    legalRegionCode: code,
    shown: shown && {
      price: shown.price,
      button: shown.buttonString
        ? t(orderButtonKey({ rules }, shown.buttonString), { price: shown.price })
        : null,
    },
    visitorId: visitorId ?? null,
    ip,
    userAgent,
  }
}
