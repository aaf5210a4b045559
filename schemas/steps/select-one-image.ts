import { ImageIcon } from '@sanity/icons/Image'
import { choiceFields, defineStep } from './define-step.ts'

export const selectOneImage = defineStep('select_one_image', {
  icon: ImageIcon,
  title: 'One answer, with pictures',
  card: { family: 'question', purpose: 'Visitors tap one picture and move on.', sketch: ['tiles', 'tiles'] },
  hasButton: false,
  fields: choiceFields,
})
