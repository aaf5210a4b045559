import type { QuizPart, Step, StepType } from '../model/quiz.ts'
import { slotsOf } from '../quiz/conditions.ts'
import {
  adEventId,
  adEventNameOf,
  type AdEventName,
  type EventName,
  type FunnelEvent,
  type TrackedEvent,
} from './events.ts'
import { isConditional } from './steps.ts'

/** The e-mail step has an event of its own. */
const screenEvents = {
  select_one: 'questionnaire_view',
  select_one_image: 'questionnaire_view',
  select_many: 'questionnaire_view',
  select_many_with_images: 'questionnaire_view',
  yes_no: 'questionnaire_view',
  yes_no_score: 'questionnaire_view',
  name: 'questionnaire_view',
  break: 'info_screen_view',
  break_text: 'info_screen_view',
  break_text_list: 'info_screen_view',
  break_loader: 'interim_screen_view',
  processing: 'creating_plan_view',
  processing_with_feedbacks: 'creating_plan_view',
  processing_with_circle_and_reviews: 'creating_plan_view',
  dashboard_static: 'adhd_profile_view',
  dashboard: 'plan_ready_view',
  email: undefined,
} as const satisfies Record<StepType, EventName | undefined>

const screenEventOf = (step: Step) =>
  'locked' in step && step.locked ? 'result_teaser_view' : screenEvents[step.type]

export interface AnalyticsEvent {
  name: EventName
  properties: object
  revenue?: { revenue: number; currency: string }
}

type Funnel = Pick<QuizPart, 'quiz' | 'common'>

function screenView(quiz: Funnel, stepId: string): AnalyticsEvent | undefined {
  if (quiz.common.isHealthRelated && isConditional(quiz, stepId)) return undefined
  const step = slotsOf(quiz.quiz).find((slot) => slot.step.id === stepId)?.step
  const name = step && screenEventOf(step)
  return name && { name, properties: { step: stepId } }
}

/** What the analytics service gets of an event, if anything. It never gets an answer. */
export function analyticsEventOf(event: FunnelEvent, quiz: Funnel): AnalyticsEvent | undefined {
  switch (event.name) {
    case 'step_answer':
      return undefined
    case 'step_view':
      // A second view of the step after a conditional one would give that one away.
      return event.properties.was_held ? undefined : screenView(quiz, event.properties.step)
    case 'quiz_complete':
      return { name: event.name, properties: {} }
    case 'purchase': {
      const { subscription, payment_method, screen, value, currency } = event.properties
      // Of this copy and the server's, whichever comes first is kept, so both carry the revenue.
      const revenue = { revenue: value, currency }
      return { name: event.name, properties: { subscription, payment_method, screen }, revenue }
    }
    case 'upsell_purchase': {
      const { value, currency } = event.properties
      return { name: event.name, properties: event.properties, revenue: { revenue: value, currency } }
    }
    default:
      return { name: event.name, properties: event.properties }
  }
}

export interface AdEvent {
  name: AdEventName
  id: string
  data: { currency?: string; value?: number }
}

/** All that a pixel or the tag manager gets of an event, if anything. */
export function adEventOf(event: TrackedEvent, visitorId: string): AdEvent | undefined {
  const name = adEventNameOf(event.name)
  if (!name) return undefined
  if (event.name !== 'purchase') return { name, id: adEventId(visitorId, name), data: {} }
  const { order_id, currency, value } = event.properties
  return { name, id: order_id, data: { currency, value } }
}

export const isForTagManager = (name: AdEventName): boolean => name !== 'ViewContent'
