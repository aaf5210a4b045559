import type { Phases } from '#core/billing/schedule.ts'
import type { Offer, Phase, Tariff } from '#core/model/sale.ts'
import type { FunnelContent } from '#server/versions/live-content.ts'

const every = (interval: number, period: Phase['period'], amount: number): Phase => ({
  kind: 'full',
  interval,
  period,
  amount,
})
const once = (kind: Phase['kind'], phase: Phase): Phase => ({ ...phase, kind, count: 1 })

const schedules = (rise: number): Phases[] => [
  [once('intro', every(1, 'month', 999 + rise)), every(1, 'month', 1998 + rise)],
  [once('intro', every(3, 'month', 1999 + rise)), every(3, 'month', 3998 + rise)],
  [
    once('trial', every(7, 'day', 100)),
    once('intro', every(1, 'month', 999 + rise)),
    every(1, 'month', 1998 + rise),
  ],
  [once('trial', every(3, 'day', 0)), every(3, 'month', 4498 + rise)],
  [every(12, 'month', 7999 + rise)],
  [every(4, 'week', 1499 + rise)],
]

export type Plans = ReturnType<typeof createPlans>

/** A published funnel with tariffs of every shape, whose prices go up at `riseAt`. */
export function createPlans(funnel: FunnelContent, riseAt: number) {
  const { sale } = funnel
  const [model] = sale.tariffSets.main.tariffs
  if (!model) throw new Error(`The funnel ${funnel.funnelId} has no tariff.`)
  const offers: Offer[] = sale.upsells.offers.countries.default

  const priced = (rise: number) => {
    const tariffs = schedules(rise).map((phases, index): Tariff => ({
      ...model,
      id: `plan-${index}-plus-${rise}`,
      phases,
    }))
    const set = { ...sale.tariffSets.main, tariffs }
    return { tariffs, funnel: { ...funnel, sale: { ...sale, tariffSets: { main: set, afterTimer: set } } } }
  }
  const [before, after] = [priced(0), priced(500)]
  const products = new Map([...before.tariffs, ...after.tariffs, ...offers].map((each) => [each.id, each]))
  return {
    offers,
    onSaleAt: (time: number) => (time < riseAt ? before : after),
    phasesOf: (id: string) => products.get(id)?.phases,
  }
}
