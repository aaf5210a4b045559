import type { FeatureDefinitions, FeatureRule } from '@growthbook/growthbook'
import { checkoutTabFeature, type RunningExperiment } from './model.ts'

export interface Visitor {
  id: string
  country?: string | undefined
  language?: string | undefined
  source?: string | undefined
}

/** What conditions are written against, here and in a team's own GrowthBook. */
export const attributesOf = ({ id, country, language, source }: Visitor) => ({
  id,
  'country-code': country,
  language,
  source,
})

function ruleOf({ key, arms, coverage, countries, languages, sources }: RunningExperiment): FeatureRule {
  const total = arms.reduce((sum, { weight }) => sum + weight, 0)
  const audience = Object.entries({ 'country-code': countries, language: languages, source: sources })
  const conditions = audience.flatMap(([name, values]) =>
    values.length > 0 ? [[name, { $in: values }] as const] : [],
  )
  return {
    key,
    seed: key,
    hashAttribute: 'id',
    // The SDK's default is version 1, whose draws for two experiments are not independent.
    hashVersion: 2,
    variations: arms.map((arm) => arm.key),
    meta: arms.map((arm) => ({ key: arm.key })),
    weights: arms.map(({ weight }) => weight / total),
    coverage,
    ...(conditions.length > 0 && { condition: Object.fromEntries(conditions) }),
  }
}

const tabRulesOf = ({ key, arms }: RunningExperiment): FeatureRule[] =>
  arms.flatMap(({ key: value, checkoutOpensOn }) =>
    checkoutOpensOn
      ? [{ parentConditions: [{ id: key, condition: { value } }], force: checkoutOpensOn }]
      : [],
  )

/** Each experiment is a feature under its key, and its value is an arm's key. */
export function featuresOf(experiments: RunningExperiment[]): FeatureDefinitions {
  const tabRules = experiments.flatMap(tabRulesOf)
  return {
    ...Object.fromEntries(
      experiments.map((each) => [each.key, { defaultValue: each.arms[0]?.key, rules: [ruleOf(each)] }]),
    ),
    ...(tabRules.length > 0 && { [checkoutTabFeature]: { defaultValue: 'card', rules: tabRules } }),
  }
}
