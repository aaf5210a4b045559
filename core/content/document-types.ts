import type { StepType } from '../model/quiz.ts'

const stepTypeNames = {
  select_one: true,
  select_one_image: true,
  select_many: true,
  select_many_with_images: true,
  yes_no: true,
  yes_no_score: true,
  break: true,
  break_text: true,
  break_text_list: true,
  break_loader: true,
  processing: true,
  processing_with_feedbacks: true,
  processing_with_circle_and_reviews: true,
  name: true,
  email: true,
  dashboard_static: true,
  dashboard: true,
} satisfies Record<StepType, true>

const isStepType = (name: string): name is StepType => Object.hasOwn(stepTypeNames, name)

/** Prefixed, since `email` is one of Sanity's own type names. */
export const stepDocumentType = (type: StepType): string => `step_${type}`

export function stepTypeOf(documentType: string): StepType | undefined {
  const name = documentType.slice('step_'.length)
  return documentType.startsWith('step_') && isStepType(name) ? name : undefined
}

export const stepDocumentTypes = Object.keys(stepTypeNames).filter(isStepType).map(stepDocumentType)

/** What may stand between a test's questions. */
export const testBreakTypes = stepDocumentTypes.filter((type) => type.startsWith('step_break'))

/** There is one of each, and its `_id` is its type. */
export const singletonTypes = ['brand', 'siteSettings']

/** What every page reads, as opposed to what belongs to a funnel. */
export const siteDocumentTypes = [
  ...singletonTypes,
  'language',
  'region',
  'legalText',
  'mailTemplate',
  'interfaceStrings',
]
