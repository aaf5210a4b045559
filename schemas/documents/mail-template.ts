import { EnvelopeIcon } from '@sanity/icons/Envelope'
import { defineField, defineType } from 'sanity'
import { mailKinds } from '#core/mail-kinds.ts'
import { choices } from '../fields/common.ts'
import { previewText } from '../fields/preview-text.ts'
import { lineField, longTextField } from '../fields/translated.ts'
import { MailKindInput } from '../inputs/mail-kind-input.tsx'

const titles = Object.fromEntries(Object.entries(mailKinds).map(([kind, { title }]) => [kind, title]))

export const mailTemplate = defineType({
  name: 'mailTemplate',
  title: 'Mail',
  type: 'document',
  icon: EnvelopeIcon,
  fields: [
    defineField({
      name: 'kind',
      title: 'Kind',
      description: 'There is one mail of each kind.',
      type: 'string',
      options: { list: choices(titles) },
      components: { input: MailKindInput },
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
    prepare: ({ subject, kind }) => ({
      title: previewText(subject) || 'New mail',
      subtitle: titles[kind] ?? kind,
    }),
  },
})
