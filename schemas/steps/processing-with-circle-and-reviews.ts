import { Progress75Icon } from '@sanity/icons/Progress75'
import { listField } from '../fields/common.ts'
import { defineStep, reviewsField, stagesField } from './define-step.ts'

export const processingWithCircleAndReviews = defineStep('processing_with_circle_and_reviews', {
  icon: Progress75Icon,
  title: 'Loading circle, with reviews',
  card: {
    family: 'loading',
    purpose: 'A filling circle, with figures and reviews.',
    sketch: ['ring', 'card'],
  },
  fields: [
    stagesField,
    reviewsField,
    listField('claim', { name: 'claims', title: 'Figures', description: 'Shown under the circle.' }),
  ],
})
