import { ClockIcon } from '@sanity/icons/Clock'
import { defineField } from 'sanity'
import { copyField } from '../fields/translated.ts'
import { defineStep } from './define-step.ts'

export const breakLoader = defineStep('break_loader', {
  icon: ClockIcon,
  title: 'Short pause',
  card: { family: 'break', purpose: 'A few words that move on by themselves.', sketch: ['ring', 'text'] },
  hasButton: false,
  fields: [
    copyField({ name: 'body', title: 'Text', description: 'Shown while visitors wait.' }),
    defineField({
      name: 'seconds',
      title: 'Seconds',
      description: 'How long until the step moves on by itself.',
      type: 'number',
      initialValue: 3,
      validation: (rule) => rule.required().min(0.5).max(60),
    }),
  ],
})
