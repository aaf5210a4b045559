import { CommentIcon } from '@sanity/icons/Comment'
import { defineStep, reviewsField, stagesField } from './define-step.ts'

export const processingWithFeedbacks = defineStep('processing_with_feedbacks', {
  icon: CommentIcon,
  title: 'Loading, with reviews',
  fields: [stagesField, reviewsField],
})
