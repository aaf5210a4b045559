import { OlistIcon } from '@sanity/icons/Olist'
import { listField } from '../fields/common.ts'
import { defineStep } from './define-step.ts'

export const breakTextList = defineStep('break_text_list', {
  icon: OlistIcon,
  title: 'Break with a list',
  card: { family: 'break', purpose: 'Three to five points.', sketch: ['point', 'point', 'point'] },
  fields: [
    listField('listItem', {
      name: 'items',
      title: 'Points',
      description: 'Three to five read best.',
      required: true,
    }),
  ],
})
