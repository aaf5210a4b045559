import { ImageIcon } from '@sanity/icons/Image'
import { choiceFields, defineStep } from './define-step.ts'

export const selectOneImage = defineStep('select_one_image', {
  icon: ImageIcon,
  title: 'One answer, with pictures',
  hasButton: false,
  fields: choiceFields,
})
