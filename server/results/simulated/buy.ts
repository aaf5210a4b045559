import { periodStart, phaseOf, type Phases } from '#core/billing/schedule.ts'
import { taxShare } from '#core/billing/tax.ts'
import type { SalePart } from '#core/model/sale.ts'
import type { Random } from '#core/random.ts'
import type { Payment, Purchase } from '../blocks/journey.ts'
import { dayMs } from '../reports/calendar.ts'
import { weighted } from './chance.ts'
import type { Market } from './markets.ts'

const chances = { offer: 0.16, refund: 0.05, firstRenewal: 0.58, laterRenewal: 0.8 }

/** A buyer of the funnel's own tariffs and offers, followed up to `now`. */
export function buy(
  random: Random,
  sale: SalePart,
  market: Market,
  at: number,
  now: number,
): Omit<Purchase, 'order'> {
  const payments: Payment[] = []
  function pay(kind: Payment['kind'], time: number, price: number) {
    const amount = market.price(price)
    const revenue = amount - taxShare(amount, market.taxRate)
    const sign = kind === 'refund' ? -1 : 1
    payments.push({
      at: time,
      kind,
      currency: market.currency,
      amount: sign * amount,
      revenue: sign * revenue,
    })
  }
  /** Returns the end of the last period paid for. */
  function renew(phases: Phases, until: number): number {
    for (let period = 1; ; period++) {
      const due = periodStart({ phases, anchor: new Date(at), anchorPeriod: 0 }, period).getTime()
      if (due > until || !random.chance(period === 1 ? chances.firstRenewal : chances.laterRenewal))
        return due
      pay('renewal', due, phaseOf(phases, period).amount)
    }
  }

  const { tariffs, defaultTariffId } =
    (random.chance(0.2) && sale.tariffSets.discount) || sale.tariffSets.main
  const { phases } = weighted(random, tariffs, ({ id, interval }) =>
    id === defaultTariffId || interval === 1 ? 3 : 1,
  )
  pay('subscription', at, phases[0].amount)
  const refundAt = at + random.between(dayMs / 24, 6 * dayMs)
  const isRefunded = random.chance(chances.refund) && refundAt <= now && phases[0].amount > 0
  if (isRefunded) pay('refund', refundAt, phases[0].amount)
  const keptUntil = isRefunded ? refundAt : renew(phases, now)
  for (const offer of sale.upsells.offers.countries.default) {
    if (!random.chance(chances.offer)) continue
    pay('offer', at, offer.amount)
    if (offer.phases) renew(offer.phases, Math.min(now, keptUntil - 1))
  }
  return { at, keptUntil, payments }
}
