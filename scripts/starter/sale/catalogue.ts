import type { StarterDocument } from '../build/parts.ts'
import { plan, tariffDocument, tariffFamily, withTrial, type TariffData } from './tariffs.ts'

interface Prices {
  /** What each currency's four tariff sets are made of. */
  standard: [months: number, main: number, discount: number, full: number][]
  /** In no set yet: there for editors to try. */
  spare: TariffData[]
}

const dollarsOrEuros: Prices = {
  standard: [
    [1, 9.99, 7.43, 19.98],
    [3, 19.99, 14.99, 39.98],
    [12, 39.99, 29.99, 79.98],
  ],
  spare: [
    plan(1, 'week', 9.99, 7.49),
    plan(2, 'week', 13.98, 6.99),
    plan(4, 'week', 19.98, 13.89),
    plan(12, 'week', 39.98, 26.69),
    plan(3, 'month', 39.98, 24.69),
    plan(6, 'month', 59.98, 21.99),
    plan(12, 'month', 79.98, 26.39),
    withTrial(3, 1, plan(1, 'week', 9.99)),
    withTrial(3, 3, plan(4, 'week', 19.98)),
    withTrial(7, 4.99, plan(1, 'month', 19.98)),
    withTrial(7, 10, plan(12, 'week', 39.98)),
    withTrial(7, 17.42, plan(12, 'month', 79.98)),
  ],
}

const pricesByCurrency: Record<string, Prices> = {
  USD: dollarsOrEuros,
  EUR: dollarsOrEuros,
  BRL: {
    standard: [
      [1, 29.9, 21.9, 59.8],
      [3, 59.9, 44.5, 119.8],
      [12, 119.9, 88.9, 239.8],
    ],
    spare: [
      plan(1, 'week', 29.9, 22.4),
      plan(2, 'week', 41.8, 20.9),
      plan(4, 'week', 59.8, 41.8),
      plan(12, 'week', 119.8, 79.9),
      plan(3, 'month', 119.8, 73.9),
      plan(6, 'month', 179.8, 65.9),
      plan(12, 'month', 239.8, 78.9),
      withTrial(3, 1, plan(1, 'week', 29.9)),
      withTrial(3, 3, plan(4, 'week', 59.8)),
      withTrial(7, 4.99, plan(1, 'month', 59.8)),
      withTrial(7, 10, plan(12, 'week', 119.8)),
      withTrial(7, 17.42, plan(12, 'month', 239.8)),
    ],
  },
  JPY: {
    standard: [
      [1, 1480, 1080, 2960],
      [3, 2980, 2180, 5960],
      [12, 5980, 4380, 11_960],
    ],
    spare: [
      plan(1, 'week', 1480, 980),
      plan(4, 'week', 2960, 1980),
      withTrial(3, 150, plan(1, 'week', 1480)),
      withTrial(7, 500, plan(1, 'month', 2960)),
    ],
  },
  KRW: {
    standard: [
      [1, 13_900, 9900, 27_800],
      [3, 27_900, 20_500, 55_800],
      [12, 55_900, 41_000, 111_800],
    ],
    spare: [
      plan(1, 'week', 13_900, 9700),
      plan(4, 'week', 27_800, 18_500),
      withTrial(3, 1000, plan(1, 'week', 13_900)),
      withTrial(7, 4900, plan(1, 'month', 27_800)),
    ],
  },
  PLN: {
    standard: [
      [1, 39.99, 29.49, 79.98],
      [3, 79.99, 58.99, 159.98],
      [12, 159.99, 117.99, 319.98],
    ],
    spare: [
      plan(1, 'week', 39.99, 29.99),
      plan(4, 'week', 79.98, 55.99),
      withTrial(3, 4.99, plan(1, 'week', 39.99)),
      withTrial(7, 17.42, plan(1, 'month', 79.98)),
    ],
  },
}

const documentsIn = (currency: string, { standard, spare }: Prices) => [
  ...tariffFamily(currency.toLowerCase(), currency, {
    main: standard.map(([months, main, , full]) =>
      tariffDocument(currency, 'main', plan(months, 'month', full, main)),
    ),
    discount: standard.map(([months, , discount, full]) =>
      tariffDocument(currency, 'discount', plan(months, 'month', full, discount)),
    ),
    full: standard.map(([months, , , full]) => tariffDocument(currency, 'full', plan(months, 'month', full))),
  }),
  ...spare.map((tariff) => tariffDocument(currency, tariff.trial ? 'trial' : 'intro', tariff)),
]

/** The discount page shows these same tariffs, at their `discounted` prices. */
const showcasePlans = [
  { ...withTrial(3, 3, plan(1, 'month', 19.98)), discounted: { trialPrice: 1 } },
  { ...withTrial(7, 4.99, plan(3, 'month', 39.98)), discounted: { trialPrice: 3 } },
  { ...plan(6, 'month', 59.98, 36.99), discounted: { introPrice: 19.99 } },
].map((tariff) => tariffDocument('USD', 'showcase', tariff))

const showcasePlansAfterTimer = [
  withTrial(3, 4.99, plan(1, 'month', 19.98)),
  withTrial(7, 10, plan(3, 'month', 39.98)),
  plan(6, 'month', 59.98),
].map((tariff) => tariffDocument('USD', 'showcase-full', tariff))

export const catalogue: StarterDocument[] = [
  ...Object.entries(pricesByCurrency).flatMap(([currency, prices]) => documentsIn(currency, prices)),
  ...tariffFamily('trials', 'USD with trials', {
    main: showcasePlans,
    discount: showcasePlans,
    full: showcasePlansAfterTimer,
  }),
]
