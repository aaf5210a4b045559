import { EnvelopeIcon } from '@sanity/icons/Envelope'
import { defineField, defineType } from 'sanity'
import { previewText } from '../fields/preview-text.ts'
import { lineField, longTextField } from '../fields/translated.ts'

export const mailTemplate = defineType({
  name: 'mailTemplate',
  title: 'Mail',
  type: 'document',
  icon: EnvelopeIcon,
  fields: [
    defineField({
      name: 'kind',
      title: 'Sent when',
      description: 'There is one mail of each kind.',
      type: 'string',
      validation: (rule) => rule.required(),
    }),
    lineField({ name: 'subject', title: 'Subject', description: 'What the inbox shows.', required: true }),
    lineField({ name: 'heading', title: 'Heading', description: 'At the top of the mail.', required: true }),
    longTextField({
      name: 'body',
      title: 'Text',
      description: 'Keep the {{placeholders}}: the server fills them in.',
      required: true,
    }),
    lineField({ name: 'buttonText', title: 'Button', description: 'The server gives it its link.' }),
  ],
  preview: {
    select: { subject: 'subject', kind: 'kind' },
    prepare: ({ subject, kind }) => ({ title: previewText(subject) || 'New mail', subtitle: kind }),
  },
})
