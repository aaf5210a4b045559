import { z } from 'zod'

const amount = z.object({ currency: z.string(), amount: z.number() })

/** In minor units. An average may have a fraction. */
const money = z.object({
  /** Each currency by itself, in the order of the codes. Empty when there is no money. */
  amounts: z.array(amount),
  /**
   * In the reporting currency, at the stated rates. If a rate is missing it is the only currency's amount,
   * or null when there are several.
   */
  total: amount.nullable(),
})

/** Everything belongs to the day on which the visitor arrived, renewals and refunds too. */
export const figures = z.object({
  visitors: z.number(),
  /** Each stage counts those who reached it or a later one. */
  emails: z.number(),
  paywalls: z.number(),
  checkouts: z.number(),
  buyers: z.number(),
  offer_buyers: z.number(),
  /** Buyers who got money back, by refund or lost dispute. */
  refunded_buyers: z.number(),
  renewals: z.number(),
  /** What buyers paid, with tax. */
  sales: money,
  refunds: money,
  /** Sales less refunds and tax. */
  revenue: money,
  revenue_per_visitor: money,
  revenue_per_buyer: money,
  /** Null when none was imported for these days, or it cannot be split this way. */
  spend: money.nullable(),
  cost_per_buyer: money.nullable(),
  /** Revenue over spend: 1 breaks even. Null without spend, or when a rate is missing. */
  return_on_spend: z.number().nullable(),
})

/** Every answer says what it was computed with. */
const basis = z.object({
  data: z.enum(['live', 'sandbox', 'simulated']),
  from: z.string(),
  to: z.string(),
  time_zone: z.string(),
  currency: z.string(),
  /** The rates that were used: what one unit of each is worth in `currency`. */
  rates: z.record(z.string(), z.number()),
  missing_rates: z.array(z.string()),
})

export const breakdown = z.object({
  basis,
  total: figures,
  /** Dates ascend, with no gaps, each named by its first day. Other rows have the most visitors first. */
  rows: z.array(figures.extend({ key: z.string().nullable() })),
  /** The rows past `limit`, together. */
  others: figures.extend({ count: z.number() }).nullable(),
  /** Visitors with no source, or with no campaign, ad set or ad when that is the breakdown. */
  unattributed: figures,
  /** Spend is known by date, source, campaign, ad set and ad alone. */
  can_split_spend: z.boolean(),
})

export const stepResults = z.object({
  basis,
  visitors: z.number(),
  /** Its conditional steps are known only for visitors who consented at the e-mail step. */
  is_health_related: z.boolean(),
  /** In the quiz's order, with the steps that only an earlier version or an arm had. */
  steps: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      type: z.string().nullable(),
      is_conditional: z.boolean(),
      /** Visitors who saw it. */
      views: z.number(),
      /** Those who saw it last, and never reached the paywall. */
      left: z.number(),
      /** `left` over `views`. */
      drop_off: z.number().nullable(),
      median_seconds: z.number().nullable(),
      buyers: z.number(),
    }),
  ),
  /** Visitors who went forward along each edge. `from` is null at the start, and `to` at the paywall. */
  edges: z.array(z.object({ from: z.string().nullable(), to: z.string().nullable(), visitors: z.number() })),
})

export const answerResults = z.object({
  basis,
  /** Its answers are known only for visitors who consented at the e-mail step. */
  is_health_related: z.boolean(),
  questions: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      is_multiple: z.boolean(),
      respondents: z.number(),
      buyers: z.number(),
      options: z.array(
        z.object({
          value: z.string(),
          text: z.string(),
          visitors: z.number(),
          /** Of the respondents. */
          share: z.number().nullable(),
          buyers: z.number(),
          conversion: z.number().nullable(),
          revenue_per_visitor: money,
        }),
      ),
    }),
  ),
})

const cohort = z.object({
  buyers: z.number(),
  refunded_buyers: z.number(),
  revenue: money,
  /** The first is the week or month that began with each buyer's purchase. Ages nobody has reached are left out. */
  ages: z.array(
    z.object({
      /** Those who bought long enough ago to have reached this age. */
      buyers: z.number(),
      /** Those of them whose subscription was paid for into it. */
      retained: z.number(),
      retention: z.number(),
      /** Their revenue so far up to its end, per buyer. */
      lifetime_value: money,
      /** False while some of the cohort have yet to live through it. */
      is_complete: z.boolean(),
    }),
  ),
})

export const cohortResults = z.object({
  basis,
  total: cohort,
  cohorts: z.array(cohort.extend({ key: z.string().nullable() })),
})

const armTally = z.object({
  /** Each visitor id once. */
  visitors: z.number(),
  buyers: z.number(),
  /** Of each visitor's revenue, in minor units of the experiment's `currency`. */
  revenue_sum: z.number(),
  revenue_sum_of_squares: z.number(),
})

export const experimentResults = z.object({
  basis,
  experiments: z.array(
    z.object({
      key: z.string(),
      title: z.string(),
      /** Null for one that is simulated, deleted or run by the team's own GrowthBook. */
      document_id: z.string().nullable(),
      status: z.string(),
      /** Null when a rate is missing. The revenue sums are then 0, and must not be shown. */
      currency: z.string().nullable(),
      /** The control is first. */
      arms: z.array(
        armTally.extend({
          key: z.string(),
          title: z.string(),
          /** The share of visitors that it should have had, if known. */
          expected_share: z.number().nullable(),
          emails: z.number(),
          paywalls: z.number(),
          revenue: money,
        }),
      ),
      /** Running totals of those who had arrived by each day, in the order of `arms`. */
      days: z.array(
        z.object({
          date: z.string(),
          /** `expected_visitors` is what the weights in force should have given it, if they are known. */
          arms: z.array(armTally.extend({ expected_visitors: z.number().nullable() })),
        }),
      ),
    }),
  ),
})

export const spendReport = z.object({
  /** False after a dry run. */
  imported: z.boolean(),
  network: z.string(),
  from: z.string(),
  to: z.string(),
  rows: z.number(),
  total: z.array(amount),
  /** Earlier spend of the same network, campaigns and days, which this file takes the place of. */
  replaced: z.array(amount),
  /** The 100 largest. `visitors` are those who came from it on the file's days. */
  campaigns: z.array(z.object({ name: z.string(), spend: z.array(amount), visitors: z.number() })),
  notes: z.array(z.string()),
})

export const spendList = z.array(
  z.object({ network: z.string(), from: z.string(), to: z.string(), total: z.array(amount) }),
)

export type Amount = z.infer<typeof amount>
export type ResultMoney = z.infer<typeof money>
export type Figures = z.infer<typeof figures>
export type Basis = z.infer<typeof basis>
export type Breakdown = z.infer<typeof breakdown>
export type StepResults = z.infer<typeof stepResults>
export type AnswerResults = z.infer<typeof answerResults>
export type CohortResults = z.infer<typeof cohortResults>
export type ArmTally = z.infer<typeof armTally>
export type ExperimentResults = z.infer<typeof experimentResults>
export type SpendReport = z.infer<typeof spendReport>
export type SpendList = z.infer<typeof spendList>
