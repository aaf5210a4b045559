import { HighlightIcon } from '@sanity/icons/Highlight'
import { LinkIcon } from '@sanity/icons/Link'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { isSafeLink } from '#core/content/ids.ts'
import { choices } from '../fields/common.ts'
import { Accent, CopyInput, LongTextInput } from '../inputs/copy-input.tsx'

const marks = {
  decorators: [
    { title: 'Bold', value: 'strong' },
    { title: 'Accent colour', value: 'accent', icon: HighlightIcon, component: Accent },
  ],
  annotations: [
    {
      name: 'link',
      title: 'Link',
      type: 'object',
      icon: LinkIcon,
      fields: [
        defineField({
          name: 'href',
          title: 'Address',
          description: 'Starts with https://, mailto: or, for a page of this site, with /.',
          type: 'string',
          validation: (rule) =>
            rule
              .required()
              .custom((href) => !href || isSafeLink(href) || 'Start with https://, mailto: or /.'),
        }),
      ],
    },
  ],
}

export const copy = defineType({
  name: 'copy',
  title: 'Text',
  type: 'array',
  of: [defineArrayMember({ type: 'block', styles: choices({ normal: 'Text' }), lists: [], marks })],
  components: { input: CopyInput },
})

export const longText = defineType({
  name: 'longText',
  title: 'Long text',
  type: 'array',
  of: [
    defineArrayMember({
      type: 'block',
      styles: choices({ normal: 'Text', h2: 'Heading', h3: 'Small heading' }),
      lists: choices({ bullet: 'Bullets', number: 'Numbers' }),
      marks,
    }),
  ],
  components: { input: LongTextInput },
})
