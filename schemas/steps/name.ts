import { UserIcon } from '@sanity/icons/User'
import { lineField } from '../fields/translated.ts'
import { defineStep, requiredFlag } from './define-step.ts'

export const name = defineStep('name', {
  icon: UserIcon,
  title: 'Name',
  card: { family: 'contact', purpose: 'Asks for a name, which later copy can use.', sketch: ['answer'] },
  fields: [
    lineField({
      name: 'placeholder',
      title: 'Hint in the empty field',
      description: 'Such as "Your first name".',
    }),
    requiredFlag,
  ],
})
