import { UlistIcon } from '@sanity/icons/Ulist'
import { choiceFields, defineStep, requiredFlag } from './define-step.ts'

export const selectMany = defineStep('select_many', {
  icon: UlistIcon,
  title: 'Several answers',
  card: {
    family: 'question',
    purpose: 'Visitors tick all that apply, then continue.',
    sketch: ['tick', 'tick', 'tick'],
  },
  fields: [...choiceFields, requiredFlag],
})
