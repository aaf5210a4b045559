import { ThumbsUpIcon } from '@sanity/icons/ThumbsUp'
import { defineStep, statementFields } from './define-step.ts'

export const yesNo = defineStep('yes_no', {
  icon: ThumbsUpIcon,
  title: 'Yes or no',
  card: {
    family: 'question',
    purpose: 'A statement to agree or disagree with.',
    sketch: ['picture', 'pair'],
  },
  hasButton: false,
  fields: statementFields,
})
