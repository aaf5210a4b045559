import { BlockquoteIcon } from '@sanity/icons/Blockquote'
import { copyField, lineField } from '../fields/translated.ts'
import { defineStep } from './define-step.ts'

export const breakText = defineStep('break_text', {
  icon: BlockquoteIcon,
  title: 'Break with a passage',
  card: {
    family: 'break',
    purpose: 'A passage or quotation, with its source.',
    sketch: ['text', 'text', 'text'],
  },
  fields: [
    copyField({ name: 'body', title: 'Text', description: 'The passage.', required: true }),
    lineField({ name: 'source', title: 'Source', description: 'Where the passage comes from.' }),
  ],
})
