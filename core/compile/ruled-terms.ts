import type { Offer, Phase, RuledTerms, SalePart } from '../model/sale.ts'
import { follows, type Ruled } from '../selling-rules/rules.ts'
import { scheduleKey } from '../selling-rules/sale-under.ts'
import { phasesOf, tariffIdOf, type Plan, type Stretch } from './plan.ts'
import type { PriceList } from './price-list.ts'
import { costFor, daysIn, oneMonth } from './tariff.ts'
import { termsOf, type Voice } from './terms.ts'

/** At the same rate, rounded in the buyer's favour. */
function renewingMonthly(plan: Plan): Plan {
  if (daysIn(plan.renewal) <= daysIn(oneMonth)) return plan
  const amount = Math.max(1, Math.floor(costFor(plan.renewal, oneMonth)))
  return { ...plan, renewal: { ...oneMonth, amount } }
}

const isRise = (before: Stretch, after: Stretch) =>
  after.amount > before.amount || costFor(after, before) > before.amount

function askingBeforeRises([first, ...later]: [Phase, ...Phase[]]): [Phase, ...Phase[]] {
  const ask = (phase: Phase, index: number): Phase =>
    isRise(later[index - 1] ?? first, phase) ? { ...phase, needsConsent: true } : phase
  return [first, ...later.map(ask)]
}

/** Undefined when the rules leave this plan as it is. */
function termsUnder(listed: Plan, ruled: Ruled, voice: Voice): RuledTerms['tariffs'][string] | undefined {
  const plan = follows(ruled, 'de-renewal') ? renewingMonthly(listed) : listed
  const phases = follows(ruled, 'kr-consent') ? askingBeforeRises(phasesOf(plan)) : phasesOf(plan)
  const asksConsent = phases.some(({ needsConsent }) => needsConsent)
  return plan === listed && !asksConsent ? undefined : { phases, ...termsOf(plan, voice, asksConsent) }
}

function planOf({ phases, currencyCode, amount }: Offer): Plan | undefined {
  const stretch = phases && { interval: phases[0].interval, period: phases[0].period, amount }
  return stretch && { currencyCode, first: stretch, renewal: stretch, fullAmount: amount }
}

/** Any funnel can be opened from any country, so each holds its terms under every region's rules. */
export function ruledTermsOf(
  prices: PriceList,
  { upsells }: SalePart,
  regions: Ruled[],
  voice: Voice,
): SalePart['ruledTerms'] {
  const byKey = new Map(regions.map((ruled) => [scheduleKey(ruled), ruled]))
  byKey.delete('')
  if (byKey.size === 0) return undefined
  const plans = new Map(
    Object.values(prices).flatMap(
      (set) => set?.choices.map(({ plan }) => [tariffIdOf(plan), plan] as const) ?? [],
    ),
  )

  function changedBy(ruled: Ruled): RuledTerms {
    const changed: RuledTerms = { tariffs: {}, offers: {} }
    for (const [id, plan] of plans) {
      const terms = termsUnder(plan, ruled, voice)
      if (terms) changed.tariffs[id] = terms
    }
    for (const offer of Object.values(upsells.offers.countries).flat()) {
      const plan = planOf(offer)
      const terms = plan && termsUnder(plan, ruled, voice)
      if (terms) changed.offers[offer.id] = { phases: terms.phases, disclosure: terms.disclosure }
    }
    return changed
  }
  return Object.fromEntries([...byKey].map(([key, ruled]) => [key, changedBy(ruled)]))
}
