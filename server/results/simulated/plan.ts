import type { ResultSettings } from '#core/api/results-routes.ts'
import type { Region } from '#core/model/site.ts'
import type { FunnelContent } from '../../versions/live-content.ts'
import type { KnownExperiment } from '../reports/experiments.ts'

export interface Plan {
  visitors: number
  days: number
  seed: number
  now: number
  /** The first gets about half of the traffic, and the experiments. */
  funnels: FunnelContent[]
  regions: Pick<Region, 'code' | 'currencyCode' | 'taxRate'>[]
  settings: ResultSettings
}

const arms = (control: string, challenger: string) => [
  { key: 'a', title: control, share: 0.5 },
  { key: 'b', title: challenger, share: 0.5 },
]
const sample = { status: 'running', document_id: null }

/** `lift` is what the second arm does to purchases, and `since` how far into the simulated days it starts. */
export const experimentEffects = [
  { key: 'simulated_guarantee', lift: 1.45, since: 0.15 },
  { key: 'simulated_headline', lift: 1, since: 0.85 },
]

export const simulatedExperiments: KnownExperiment[] = [
  {
    key: 'simulated_guarantee',
    title: 'Guarantee above the plans (simulated)',
    arms: arms('As it is', 'Guarantee first'),
    ...sample,
  },
  {
    key: 'simulated_headline',
    title: 'A shorter headline (simulated)',
    arms: arms('As it is', 'Shorter headline'),
    ...sample,
  },
]

/** Round figures of about the right size, for simulated traffic alone. */
const dollarsFor: Record<string, number> = {
  USD: 1,
  EUR: 1.1,
  GBP: 1.3,
  BRL: 0.18,
  JPY: 0.0067,
  KRW: 0.0007,
  PLN: 0.26,
  AED: 0.27,
  SGD: 0.75,
  CAD: 0.72,
  AUD: 0.65,
  INR: 0.012,
}

export const dollarsOf = (currency: string): number | undefined => dollarsFor[currency]

/** The team's own rates win. */
export function withSampleRates(settings: ResultSettings, currencies: string[]): ResultSettings {
  const reporting = dollarsOf(settings.currency)
  const samples = currencies.flatMap((currency) => {
    const dollars = dollarsOf(currency)
    return dollars && reporting ? [[currency, Number((dollars / reporting).toPrecision(3))] as const] : []
  })
  return { ...settings, rates: { ...Object.fromEntries(samples), ...settings.rates } }
}
