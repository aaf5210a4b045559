import type { Amount, ResultMoney } from '#core/api/results-figures.ts'
import type { ResultSettings } from '#core/api/results-routes.ts'
import { compareText } from '#core/content/raw.ts'
import { decimalsOf } from '#core/money.ts'

/** Minor units, by currency. */
export type Purse = Map<string, number>

export function addTo(purse: Purse, currency: string, amount: number): void {
  purse.set(currency, (purse.get(currency) ?? 0) + amount)
}

export function addPurse(purse: Purse, other: Purse): void {
  for (const [currency, amount] of other) addTo(purse, currency, amount)
}

export const amountsIn = (purse: Purse, per = 1): Amount[] =>
  [...purse]
    .toSorted(([a], [b]) => compareText(a, b))
    .map(([currency, amount]) => ({ currency, amount: amount / per }))

export type Exchange = ReturnType<typeof createExchange>

/** The one place where currencies meet. It notes each rate that it used, and each that it lacked. */
export function createExchange({ currency: reporting, rates }: Pick<ResultSettings, 'currency' | 'rates'>) {
  const used: Record<string, number> = {}
  const missing = new Set<string>()

  function factorOf(currency: string): number | undefined {
    if (currency === reporting) return 1
    const rate = rates[currency]
    if (rate === undefined) return void missing.add(currency)
    used[currency] = rate
    return rate * 10 ** (decimalsOf(reporting) - decimalsOf(currency))
  }

  /** The currency that these can be added up in, and how. Undefined when there is none. */
  function commonGround(currencies: Iterable<string>) {
    const factors = new Map([...currencies].map((currency) => [currency, factorOf(currency)]))
    const canConvert = ![...factors.values()].includes(undefined)
    const [only] = factors.keys()
    if (!canConvert && (factors.size > 1 || !only)) return undefined
    function sum(purse: Purse): number {
      let total = 0
      for (const [currency, amount] of purse) total += amount * (factors.get(currency) ?? 1)
      return total
    }
    return { currency: canConvert ? reporting : (only ?? reporting), sum }
  }

  function average(purse: Purse, count: number): ResultMoney {
    if (count === 0) return { amounts: [], total: { currency: reporting, amount: 0 } }
    const ground = commonGround(purse.keys())
    return {
      amounts: amountsIn(purse, count),
      total: ground ? { currency: ground.currency, amount: ground.sum(purse) / count } : null,
    }
  }

  return {
    commonGround,
    average,
    money(purse: Purse): ResultMoney {
      const { amounts, total } = average(purse, 1)
      return { amounts, total: total && { ...total, amount: Math.round(total.amount) } }
    },
    ratio(above: Purse, below: Purse): number | null {
      const ground = commonGround([...above.keys(), ...below.keys()])
      return ground?.sum(below) ? ground.sum(above) / ground.sum(below) : null
    },
    stated: () => ({ currency: reporting, rates: used, missing_rates: [...missing].toSorted() }),
  }
}
