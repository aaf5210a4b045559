import { StringIcon } from '@sanity/icons/String'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { previewText } from '../fields/preview-text.ts'
import { textField } from '../fields/translated.ts'

export const interfaceStrings = defineType({
  name: 'interfaceStrings',
  title: 'Interface texts',
  type: 'document',
  icon: StringIcon,
  fields: [
    defineField({
      name: 'group',
      title: 'Part of the site',
      description: 'Where these texts appear.',
      type: 'string',
      readOnly: true,
    }),
    defineField({
      name: 'entries',
      title: 'Texts',
      description: 'Buttons, labels and messages. Keep the {{placeholders}}: the site fills them in.',
      type: 'array',
      options: {
        sortable: false,
        disableActions: ['add', 'addBefore', 'addAfter', 'remove', 'duplicate', 'copy'],
      },
      of: [
        defineArrayMember({
          name: 'interfaceString',
          title: 'Text',
          type: 'object',
          icon: StringIcon,
          fields: [
            textField({
              name: 'text',
              title: 'Text',
              description: 'A language left empty shows the default language’s.',
            }),
            defineField({
              name: 'key',
              title: 'Key',
              description: 'How the site asks for it. An ending such as _one or _other is a plural form.',
              type: 'string',
              readOnly: true,
            }),
          ],
          preview: {
            select: { text: 'text', key: 'key' },
            prepare: ({ text, key }) => ({ title: previewText(text) || 'No text yet', subtitle: key }),
          },
        }),
      ],
    }),
  ],
  preview: { select: { title: 'group' } },
})
