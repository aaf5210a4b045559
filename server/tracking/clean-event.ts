import { z } from 'zod'
import type { SentEvent } from '#core/api/tracking-routes.ts'
import type { EventName, EventProperties } from '#core/tracking/events.ts'
import type { StepFacts } from './step-facts.ts'

/** A tab left open overnight must not swamp a step's mean time. */
const longestStayMs = 30 * 60_000

const word = z.string().max(200)
const left = {
  previous: word.optional(),
  previous_ms: z
    .number()
    .min(0)
    .transform((ms) => Math.min(Math.round(ms), longestStayMs))
    .optional(),
}
const onStep = { step: word }
const told = word.optional()
const paid = { order_id: told, subscription: told, payment_method: told, screen: told }
const price = { currency: told, value: z.number().optional() }

/** Any other property is dropped, so nothing typed can ride along. */
const shapes = {
  funnel_start: {},
  step_view: { ...onStep, ...left, was_held: z.boolean().optional() },
  step_answer: { ...onStep, values: z.array(word).max(100) },
  quiz_complete: left,
  questionnaire_view: onStep,
  info_screen_view: onStep,
  interim_screen_view: onStep,
  creating_plan_view: onStep,
  adhd_profile_view: onStep,
  result_teaser_view: onStep,
  plan_ready_view: onStep,
  experiment_viewed: { experiment_id: told, variation_id: told },
  timer_popup_view: {},
  test_done: { test_id: told, test_type: told, is_time_up: z.boolean().optional() },
  email_screen_view: {},
  email_submit: {},
  create_account: {},
  paywall_view: { screen: told },
  paywall_continue_tap: { screen: told, subscription: told },
  checkout_view: { subscription: told },
  purchase: { ...paid, ...price },
  payment_success: paid,
  upsell_view: { product_id: told },
  upsell_purchase: { order_id: told, product_id: told, ...price },
  password_screen_view: {},
  welcome_view: {},
  app_download_tap: { target: told },
  checkout_error_view: { error: told },
  checkout_error_retry_tap: {},
  payment_option_loading_fail: { provider: told },
  landing_solid_merchant_data_error: { provider: told },
  landing_paypal_merchant_data_error: { provider: told },
  auth_after_payment_error: { error: told },
  password_screen_error_view: { error: told },
  upsale_token_missing: {},
} satisfies { [Name in EventName]: Record<keyof EventProperties[Name], z.ZodType> }

/** The properties that the server reads. The others are only stored. */
export interface ReadProperties {
  step?: string
  previous?: string
  previous_ms?: number
  values?: string[]
  order_id?: string
}

const schemas = new Map(
  Object.entries(shapes).map(([name, shape]) => [name, z.object(shape) as z.ZodType<ReadProperties>]),
)

const stepEventNames = new Set(
  Object.entries(shapes).flatMap(([name, shape]) => ('step' in shape || 'previous' in shape ? name : [])),
)

export const isStepEvent = (name: string): boolean => stepEventNames.has(name)

/** The properties to keep, or the reason for keeping nothing. */
export function cleanProperties(
  { name, properties }: Pick<SentEvent, 'name' | 'properties'>,
  steps: Map<string, StepFacts>,
): ReadProperties | string {
  const parsed = schemas.get(name)?.safeParse(properties)
  if (!parsed) return 'There is no event of this name.'
  if (!parsed.success)
    return `The property ${String(parsed.error.issues[0]?.path[0])} is missing or not valid.`
  const { previous, previous_ms, ...kept } = parsed.data
  const step = kept.step === undefined ? undefined : steps.get(kept.step)
  if (kept.step !== undefined && !step) return 'This version has no such step.'
  if (kept.values) {
    if (!step?.optionValues || kept.values.some((value) => !step.optionValues?.has(value))) {
      return 'An answer may hold only the values of its step’s options.'
    }
    kept.values = [...new Set(kept.values)]
  }
  return previous !== undefined && steps.has(previous) ? { ...kept, previous, previous_ms } : kept
}

/** What a health funnel may store of an event until the visitor consents. A conditional step betrays an answer. */
export function beforeConsent(
  properties: ReadProperties,
  steps: Map<string, StepFacts>,
): ReadProperties | undefined {
  const isRevealing = (id: string | undefined) => id !== undefined && steps.get(id)?.isConditional
  if (properties.values || isRevealing(properties.step)) return undefined
  return isRevealing(properties.previous)
    ? { ...properties, previous: undefined, previous_ms: undefined }
    : properties
}
