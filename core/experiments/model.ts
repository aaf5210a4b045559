export const experimentKinds = ['copy', 'steps', 'paywall', 'prices', 'funnel'] as const
export type ExperimentKind = (typeof experimentKinds)[number]

export const experimentStatuses = ['draft', 'running', 'stopped', 'adopted'] as const
export type ExperimentStatus = (typeof experimentStatuses)[number]

export const experimentLimits = {
  arms: 5,
  /** Running on one funnel. */
  running: 5,
  /** Of the arms that run on one funnel, since each is compiled and checked. */
  combinations: 16,
  weight: 1000,
}

export const isExperimentKey = (text: string): boolean => /^[\w-]{1,60}$/.test(text)

export const paymentTabs = ['card', 'paypal'] as const
export type PaymentTab = (typeof paymentTabs)[number]

/** The feature that says which way to pay is on show when the checkout opens. */
export const checkoutTabFeature = 'checkout-opens-on'

export interface RunningArm {
  key: string
  weight: number
  /** In a test of whole funnels, the `_id` of the one that this arm leads to. */
  funnel?: string
  checkoutOpensOn?: PaymentTab
}

/** An experiment as a version holds it. The first arm is the funnel as it is. */
export interface RunningExperiment {
  key: string
  kind: ExperimentKind
  arms: RunningArm[]
  /** The share of the audience that takes part, up to 1. */
  coverage: number
  /** An empty list is everyone. */
  countries: string[]
  languages: string[]
  sources: string[]
}

/** By the key of each experiment that a visit is in, its arm's key. */
export type Arms = Record<string, string>

/** The value of the analytics property `test_group`, such as `["shorter_quiz:b"]`. */
export const testGroupOf = (arms: Arms): string[] =>
  Object.entries(arms)
    .map((pair) => pair.join(':'))
    .toSorted()

/** Which weights a visitor was drawn under, such as `a:50,b:50`. */
export const splitOf = ({ arms }: Pick<RunningExperiment, 'arms'>): string =>
  arms.map(({ key, weight }) => `${key}:${weight}`).join()

/** By arm, its share of such a split. The shares add up to 1. */
export function sharesIn(split: string): Record<string, number> {
  const weights = split.split(',').map((pair) => pair.split(':') as [string, string])
  const total = weights.reduce((sum, [, weight]) => sum + Number(weight), 0)
  return Object.fromEntries(weights.map(([key, weight]) => [key, total > 0 ? Number(weight) / total : 0]))
}
