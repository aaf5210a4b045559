import type { Figures } from '#core/api/results-figures.ts'
import type { Block } from '../blocks/block.ts'
import { stages, type Payment, type Purchase } from '../blocks/journey.ts'
import { addPurse, addTo, type Exchange, type Purse } from './exchange.ts'
import { stageAt } from './selection.ts'

export const paymentsOf = (purchases: Purchase[]): Payment[] => purchases.flatMap(({ payments }) => payments)

export const wasRefunded = (payments: Payment[]): boolean =>
  payments.reduce((sum, { kind, amount }) => (kind === 'refund' ? sum + amount : sum), 0) < 0

export function addRevenue(purse: Purse, purchases: Purchase[]): void {
  for (const { payments } of purchases)
    for (const { currency, revenue } of payments) addTo(purse, currency, revenue)
}

/** The sums behind one row of figures. */
export class Tally {
  /** By stage, those who got that far and no further. */
  readonly stoppedAt = [0, 0, 0, 0, 0]
  visitors = 0
  offerBuyers = 0
  refundedBuyers = 0
  renewals = 0
  readonly sales: Purse = new Map()
  readonly refunds: Purse = new Map()
  readonly revenue: Purse = new Map()
  readonly spend: Purse = new Map()

  addVisit(block: Block, row: number): void {
    const stage = stageAt(block, row)
    this.visitors++
    this.stoppedAt[stage] = (this.stoppedAt[stage] ?? 0) + 1
    const purchases = block.purchases[row]
    if (!purchases) return
    const payments = paymentsOf(purchases)
    if (payments.some(({ kind }) => kind === 'offer')) this.offerBuyers++
    if (wasRefunded(payments)) this.refundedBuyers++
    for (const { kind, currency, amount, revenue } of payments) {
      if (kind === 'renewal') this.renewals++
      if (kind === 'refund') addTo(this.refunds, currency, -amount)
      else addTo(this.sales, currency, amount)
      addTo(this.revenue, currency, revenue)
    }
  }

  static sum(tallies: Iterable<Tally>): Tally {
    const total = new Tally()
    for (const tally of tallies) {
      for (const name of ['visitors', 'offerBuyers', 'refundedBuyers', 'renewals'] as const)
        total[name] += tally[name]
      for (const name of ['sales', 'refunds', 'revenue', 'spend'] as const) addPurse(total[name], tally[name])
      for (const [stage, count] of tally.stoppedAt.entries())
        total.stoppedAt[stage] = (total.stoppedAt[stage] ?? 0) + count
    }
    return total
  }

  reached(stage: number): number {
    return this.stoppedAt.slice(stage).reduce((sum, count) => sum + count, 0)
  }

  figures(exchange: Exchange): Figures {
    const buyers = this.reached(stages.bought)
    const hasSpend = this.spend.size > 0
    return {
      visitors: this.visitors,
      emails: this.reached(stages.email),
      paywalls: this.reached(stages.paywall),
      checkouts: this.reached(stages.checkout),
      buyers,
      offer_buyers: this.offerBuyers,
      refunded_buyers: this.refundedBuyers,
      renewals: this.renewals,
      sales: exchange.money(this.sales),
      refunds: exchange.money(this.refunds),
      revenue: exchange.money(this.revenue),
      revenue_per_visitor: exchange.average(this.revenue, this.visitors),
      revenue_per_buyer: exchange.average(this.revenue, buyers),
      spend: hasSpend ? exchange.money(this.spend) : null,
      cost_per_buyer: hasSpend && buyers > 0 ? exchange.average(this.spend, buyers) : null,
      return_on_spend: hasSpend ? exchange.ratio(this.revenue, this.spend) : null,
    }
  }
}
