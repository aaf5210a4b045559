import { TargetIcon } from '@sanity/icons/Target'
import { defineStep, statementFields } from './define-step.ts'

export const yesNoScore = defineStep('yes_no_score', {
  icon: TargetIcon,
  title: 'Yes or no, scored',
  card: {
    family: 'question',
    purpose: 'A statement whose yes adds a point to a score.',
    sketch: ['text', 'pair'],
  },
  hasButton: false,
  fields: statementFields,
})
