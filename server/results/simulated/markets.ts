import { decimalsOf } from '#core/money.ts'
import type { FunnelContent } from '../../versions/live-content.ts'
import { dollarsOf, type Plan } from './plan.ts'

/** Where a funnel sells. `price` turns its own prices into those of the place. */
export interface Market {
  region: string
  currency: string
  taxRate: number
  language: string
  weight: number
  appeal: number
  price(amount: number): number
}

const borrowedRegions = [
  { currency: 'EUR', language: 'de', weight: 16, appeal: 0.9 },
  { currency: 'BRL', language: 'pt', weight: 12, appeal: 0.6 },
  { currency: 'JPY', language: 'ja', weight: 7, appeal: 1.2 },
]

/**
 * A funnel sells in its own region. While all the live funnels share one, each is also simulated as if it had
 * been cloned for a few of the site's other regions, so that there are regions to compare.
 */
export function marketsOf(
  plan: Pick<Plan, 'funnels' | 'regions'>,
  { sale, language }: FunnelContent,
): Market[] {
  const home = {
    region: sale.regionCode,
    currency: sale.currencyCode,
    taxRate: plan.regions.find(({ code }) => code === sale.regionCode)?.taxRate ?? 0,
    language,
    weight: 65,
    appeal: 1,
    price: (amount: number) => amount,
  }
  if (plan.funnels.some((funnel) => funnel.sale.regionCode !== home.region)) return [home]
  const borrowed = borrowedRegions.flatMap((market) => {
    const { currency } = market
    const region = plan.regions.find((each) => each.currencyCode === currency && currency !== home.currency)
    const [ours, theirs] = [dollarsOf(home.currency), dollarsOf(currency)]
    if (!region || !ours || !theirs) return []
    const factor = (ours / theirs) * 10 ** (decimalsOf(currency) - decimalsOf(home.currency))
    return {
      ...market,
      region: region.code,
      taxRate: region.taxRate,
      price: (amount: number) => Math.round(amount * factor),
    }
  })
  return [home, ...borrowed]
}
