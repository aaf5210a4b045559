import { CheckmarkCircleIcon } from '@sanity/icons/CheckmarkCircle'
import { choiceFields, defineStep } from './define-step.ts'

export const selectOne = defineStep('select_one', {
  icon: CheckmarkCircleIcon,
  title: 'One answer',
  card: {
    family: 'question',
    purpose: 'Visitors tap one answer and move on.',
    sketch: ['answer', 'chosen', 'answer'],
  },
  hasButton: false,
  fields: choiceFields,
})
