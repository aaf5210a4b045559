import { CheckmarkCircleIcon } from '@sanity/icons/CheckmarkCircle'
import { choiceFields, defineStep } from './define-step.ts'

export const selectOne = defineStep('select_one', {
  icon: CheckmarkCircleIcon,
  title: 'One answer',
  hasButton: false,
  fields: choiceFields,
})
