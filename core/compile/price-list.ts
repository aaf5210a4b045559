import type { Entry } from '../content/entry.ts'
import type { Reader } from '../content/reader.ts'
import type { TariffSetName } from '../model/sale.ts'
import { readPlan, type Plan } from './plan.ts'

export interface PricedChoice {
  /** Its item in the set. */
  choice: Entry
  tariff: Entry
  plan: Plan
}

export interface PricedSet {
  entry: Entry
  choices: PricedChoice[]
}

/** The sets that a funnel names and uses, which are the same in every language. */
export type PriceList = Partial<Record<TariffSetName, PricedSet>>

export function readPriceList(read: Reader, funnel: Entry): PriceList {
  const readSet = (name: TariffSetName): PricedSet | undefined => {
    const entry = read.follow(funnel.object('tariffSets').object(name), ['tariffSet'], name === 'main')
    if (!entry) return undefined
    const choices = read.list(entry, 'tariffs', 1).flatMap((choice) => {
      const tariff = read.follow(choice.object('tariff'), ['tariff'])
      const plan = tariff && readPlan(read, tariff, name === 'discount')
      return tariff && plan ? { choice, tariff, plan } : []
    })
    return { entry, choices }
  }
  const paywallSets = { main: readSet('main'), afterTimer: readSet('afterTimer') }
  if (!funnel.object('discountPage').has('_ref')) return paywallSets
  return { ...paywallSets, discount: readSet('discount'), discountAfterTimer: readSet('discountAfterTimer') }
}
