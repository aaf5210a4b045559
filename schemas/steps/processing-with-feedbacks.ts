import { CommentIcon } from '@sanity/icons/Comment'
import { defineStep, reviewsField, stagesField } from './define-step.ts'

export const processingWithFeedbacks = defineStep('processing_with_feedbacks', {
  icon: CommentIcon,
  title: 'Loading, with reviews',
  card: { family: 'loading', purpose: 'Filling bars, with reviews to read.', sketch: ['bar', 'bar', 'card'] },
  fields: [stagesField, reviewsField],
})
