import { ImagesIcon } from '@sanity/icons/Images'
import { choiceFields, defineStep, requiredFlag } from './define-step.ts'

export const selectManyWithImages = defineStep('select_many_with_images', {
  icon: ImagesIcon,
  title: 'Several answers, with pictures',
  card: {
    family: 'question',
    purpose: 'Visitors tick all the pictures that apply.',
    sketch: ['tiles', 'tiles'],
  },
  fields: [...choiceFields, requiredFlag],
})
