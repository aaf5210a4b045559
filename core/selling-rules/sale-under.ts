import type { Offer, SalePart, TariffSet } from '../model/sale.ts'
import { follows, type Ruled } from './rules.ts'

export const scheduleRules = ['de-renewal', 'kr-consent'] as const

export const scheduleRulesOf = (ruled: Ruled) => scheduleRules.filter((rule) => follows(ruled, rule))

/** Names the rules that change what is charged, and when. Empty where there are none. */
export const scheduleKey = (ruled: Ruled): string => scheduleRulesOf(ruled).join('+')

/** The sale as it is for a visitor under these rules. The page shows it and the server charges it. */
export function saleUnder(sale: SalePart, ruled: Ruled): SalePart {
  const terms = sale.ruledTerms?.[scheduleKey(ruled)]
  if (!terms) return sale
  const sets = { ...sale.tariffSets }
  for (const [name, set] of Object.entries<TariffSet>(sets)) {
    const tariffs = set.tariffs.map((tariff) => ({ ...tariff, ...terms.tariffs[tariff.id] }))
    Object.assign(sets, { [name]: { ...set, tariffs } })
  }
  const countries = { ...sale.upsells.offers.countries }
  for (const [country, offers] of Object.entries(countries)) {
    countries[country] = offers.map((offer): Offer => ({ ...offer, ...terms.offers[offer.id] }))
  }
  return { ...sale, tariffSets: sets, upsells: { offers: { countries } } }
}
