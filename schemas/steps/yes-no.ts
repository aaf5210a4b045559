import { ThumbsUpIcon } from '@sanity/icons/ThumbsUp'
import { defineStep, statementFields } from './define-step.ts'

export const yesNo = defineStep('yes_no', {
  icon: ThumbsUpIcon,
  title: 'Yes or no',
  hasButton: false,
  fields: statementFields,
})
