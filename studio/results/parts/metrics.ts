import type { Breakdown, Figures, ResultMoney } from '#core/api/results-figures.ts'
import { count, money, moneyIn, nothing, percent, ratio, short, shortAmount, times } from './format.ts'

export interface Metric {
  title: string
  help: string
  /** Null when there is no such figure, or it cannot be had in `currency`. */
  valueOf: (figures: Figures, currency: string) => number | null
  textOf: (figures: Figures) => string
  tickOf: (value: number, currency: string) => string
  moneyOf?: (figures: Figures) => ResultMoney | null
  isWhole?: boolean
  isLowerBetter?: true
  /** It goes on growing after the day of arrival, so recent days look worse than they will end. */
  ripens?: true
}

const tally = (of: (figures: Figures) => number) => ({
  valueOf: of,
  textOf: (figures: Figures) => count(of(figures)),
  tickOf: short,
  isWhole: true,
})

const rate = (of: (figures: Figures) => number | null, digits = 1) => ({
  valueOf: of,
  textOf: (figures: Figures) => percent(of(figures), digits),
  tickOf: (value: number) => `${short(value * 100)}%`,
})

const cash = (of: (figures: Figures) => ResultMoney | null) => ({
  moneyOf: of,
  valueOf: (figures: Figures, currency: string) => moneyIn(of(figures), currency),
  textOf: (figures: Figures) => (of(figures) ? money(of(figures)) : nothing),
  tickOf: (amount: number, currency: string) => shortAmount({ amount, currency }),
})

const all = {
  visitors: {
    title: 'Visitors',
    help: 'Everyone who opened a funnel, whether or not they answered.',
    ...tally((row) => row.visitors),
  },
  emails: {
    title: 'Gave e-mail',
    help: 'The share of visitors who gave an address.',
    ...rate((row) => ratio(row.emails, row.visitors)),
  },
  paywalls: {
    title: 'Saw paywall',
    help: 'The share of visitors who reached the paywall.',
    ...rate((row) => ratio(row.paywalls, row.visitors)),
  },
  closing: {
    title: 'Paywall to purchase',
    help: 'The share of those at the paywall who paid.',
    ...rate((row) => ratio(row.buyers, row.paywalls)),
  },
  buyers: {
    title: 'Buyers',
    help: 'Visitors who took a subscription, trials included.',
    ...tally((row) => row.buyers),
  },
  conversion: {
    title: 'Conversion',
    help: 'Buyers over visitors.',
    ...rate((row) => ratio(row.buyers, row.visitors), 2),
  },
  offers: {
    title: 'Took an offer',
    help: 'The share of buyers who also bought an offer.',
    ...rate((row) => ratio(row.offer_buyers, row.buyers)),
  },
  refunded: {
    title: 'Refund rate',
    help: 'The share of buyers who got money back, by refund or lost dispute.',
    ...rate((row) => ratio(row.refunded_buyers, row.buyers)),
    isLowerBetter: true,
    ripens: true,
  },
  renewals: {
    title: 'Renewals',
    help: 'The renewals that these buyers have paid since.',
    ...tally((row) => row.renewals),
    ripens: true,
  },
  sales: { title: 'Sales', help: 'What buyers paid, with tax.', ...cash((row) => row.sales), ripens: true },
  refunds: {
    title: 'Refunds',
    help: 'Refunds and lost disputes.',
    ...cash((row) => row.refunds),
    isLowerBetter: true,
    ripens: true,
  },
  revenue: {
    title: 'Revenue',
    help: 'All that these visitors have paid so far, renewals included, less refunds and tax.',
    ...cash((row) => row.revenue),
    ripens: true,
  },
  'per-visitor': {
    title: 'Revenue per visitor',
    help: 'Revenue over visitors: the most that a click may cost.',
    ...cash((row) => (row.visitors > 0 ? row.revenue_per_visitor : null)),
    ripens: true,
  },
  'per-buyer': {
    title: 'Revenue per buyer',
    help: 'Revenue over buyers, so far.',
    ...cash((row) => (row.buyers > 0 ? row.revenue_per_buyer : null)),
    ripens: true,
  },
  spend: { title: 'Ad spend', help: 'From the imported reports.', ...cash((row) => row.spend) },
  cost: {
    title: 'Cost per buyer',
    help: 'Ad spend over buyers.',
    ...cash((row) => row.cost_per_buyer),
    isLowerBetter: true,
  },
  return: {
    title: 'Return on spend',
    help: 'Revenue over ad spend. 1× breaks even.',
    valueOf: (row) => row.return_on_spend,
    textOf: (row) => times(row.return_on_spend),
    tickOf: (value) => `${short(value)}×`,
    ripens: true,
  },
} satisfies Record<string, Metric>

export type MetricName = keyof typeof all
export const metrics: Record<MetricName, Metric> = all
export const metricNames = Object.keys(all) as MetricName[]

/** The reporting currency, or the only one there is when that has no rate. */
export const currencyOf = ({ total, basis }: Pick<Breakdown, 'total' | 'basis'>): string =>
  total.revenue.total?.currency ?? basis.currency
