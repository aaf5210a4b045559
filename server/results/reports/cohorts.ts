import type { CohortResults } from '#core/api/results-figures.ts'
import { resultLimits, type BreakdownBy } from '#core/api/results-routes.ts'
import { compareText } from '#core/content/raw.ts'
import type { Purchase } from '../blocks/journey.ts'
import { dayMs } from './calendar.ts'
import { addPurse, addTo, type Exchange, type Purse } from './exchange.ts'
import { entryOf, isPeriod, type Selection } from './selection.ts'
import { addRevenue, paymentsOf, wasRefunded } from './tally.ts'

export type Age = 'week' | 'month'

/** Months count as billing counts them: in UTC, and from 31 January to 28 February and then 31 March. */
function ageStarts(boughtAt: number, age: Age): (count: number) => number {
  if (age === 'week') return (count) => boughtAt + count * 7 * dayMs
  const bought = new Date(boughtAt)
  const [year, month, day] = [bought.getUTCFullYear(), bought.getUTCMonth(), bought.getUTCDate()]
  return (count) =>
    Math.min(Date.UTC(year, month + count, day), Date.UTC(year, month + count + 1, 0)) + (boughtAt % dayMs)
}

const newAge = () => ({ buyers: 0, finished: 0, retained: 0, revenue: new Map() as Purse })

class Cohort {
  buyers = 0
  refundedBuyers = 0
  readonly revenue: Purse = new Map()
  readonly ages: ReturnType<typeof newAge>[] = []

  addBuyer(purchases: Purchase[], age: Age, now: number): void {
    const payments = paymentsOf(purchases)
    this.buyers++
    if (wasRefunded(payments)) this.refundedBuyers++
    addRevenue(this.revenue, purchases)
    const startOfAge = ageStarts(Math.min(...purchases.map(({ at }) => at)), age)
    let start = startOfAge(0)
    for (let count = 0; count < resultLimits.ages && (count === 0 || start <= now); count++) {
      const end = startOfAge(count + 1)
      const tally = (this.ages[count] ??= newAge())
      tally.buyers++
      if (end <= now) tally.finished++
      if (count === 0 || purchases.some(({ at, keptUntil }) => at < end && keptUntil > start))
        tally.retained++
      for (const { at, currency, revenue } of payments) if (at < end) addTo(tally.revenue, currency, revenue)
      start = end
    }
  }

  static sum(cohorts: Iterable<Cohort>): Cohort {
    const total = new Cohort()
    for (const { buyers, refundedBuyers, revenue, ages } of cohorts) {
      total.buyers += buyers
      total.refundedBuyers += refundedBuyers
      addPurse(total.revenue, revenue)
      for (const [count, age] of ages.entries()) {
        const tally = (total.ages[count] ??= newAge())
        for (const name of ['buyers', 'finished', 'retained'] as const) tally[name] += age[name]
        addPurse(tally.revenue, age.revenue)
      }
    }
    return total
  }

  figures(exchange: Exchange): CohortResults['total'] {
    return {
      buyers: this.buyers,
      refunded_buyers: this.refundedBuyers,
      revenue: exchange.money(this.revenue),
      ages: this.ages.map(({ buyers, finished, retained, revenue }) => ({
        buyers,
        retained,
        retention: retained / buyers,
        lifetime_value: exchange.average(revenue, buyers),
        is_complete: finished === this.buyers,
      })),
    }
  }
}

export async function cohortsOf(selection: Selection, by: BreakdownBy, age: Age): Promise<CohortResults> {
  const cohorts = new Map<string, Cohort>()
  const grouper = selection.grouper(by, (key) => entryOf(cohorts, key, () => new Cohort()))
  for await (const block of selection.blocks()) {
    const cohortAt = grouper(block)
    for (const row of selection.rowsIn(block)) {
      const purchases = block.purchases[row]
      if (purchases) cohortAt(row).addBuyer(purchases, age, selection.query.now)
    }
  }
  const byKey = [...cohorts].toSorted(([a], [b]) => compareText(a, b))
  const shown = isPeriod(by)
    ? byKey.slice(-resultLimits.cohorts)
    : byKey.toSorted(([, a], [, b]) => b.buyers - a.buyers).slice(0, resultLimits.cohorts)
  return {
    total: Cohort.sum(cohorts.values()).figures(selection.exchange),
    cohorts: shown.map(([key, cohort]) => ({ key: key || null, ...cohort.figures(selection.exchange) })),
    basis: selection.basis(),
  }
}
