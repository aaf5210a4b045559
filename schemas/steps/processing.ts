import { SpinnerIcon } from '@sanity/icons/Spinner'
import { defineStep, stagesField } from './define-step.ts'

export const processing = defineStep('processing', {
  icon: SpinnerIcon,
  title: 'Loading',
  fields: [stagesField],
})
