import { TargetIcon } from '@sanity/icons/Target'
import { defineStep, statementFields } from './define-step.ts'

export const yesNoScore = defineStep('yes_no_score', {
  icon: TargetIcon,
  title: 'Yes or no, scored',
  hasButton: false,
  fields: statementFields,
})
