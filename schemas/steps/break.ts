import { SparklesIcon } from '@sanity/icons/Sparkles'
import { copyField } from '../fields/translated.ts'
import { defineStep } from './define-step.ts'

export const pictureBreak = defineStep('break', {
  icon: SparklesIcon,
  title: 'Break with a picture',
  card: { family: 'break', purpose: 'A large picture and a few words.', sketch: ['picture', 'text'] },
  fields: [copyField({ name: 'body', title: 'Text', description: 'A sentence or two under the picture.' })],
})
