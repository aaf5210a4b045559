import { SpinnerIcon } from '@sanity/icons/Spinner'
import { defineStep, stagesField } from './define-step.ts'

export const processing = defineStep('processing', {
  icon: SpinnerIcon,
  title: 'Loading',
  card: { family: 'loading', purpose: 'Bars that fill one after another.', sketch: ['bar', 'bar', 'bar'] },
  fields: [stagesField],
})
