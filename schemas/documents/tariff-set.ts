import { TagIcon } from '@sanity/icons/Tag'
import { TagsIcon } from '@sanity/icons/Tags'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { flagField, internalTitleField, referenceField } from '../fields/common.ts'
import { previewTariff, tariffSelection } from '../fields/preview-tariff.ts'
import { previewText } from '../fields/preview-text.ts'
import { lineField } from '../fields/translated.ts'

export const tariffSet = defineType({
  name: 'tariffSet',
  title: 'Tariff set',
  type: 'document',
  icon: TagsIcon,
  fields: [
    internalTitleField('Main prices, USD'),
    defineField({
      name: 'tariffs',
      title: 'Tariffs',
      description: 'The plans that a visitor chooses among, in order, all in one currency.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'tariffChoice',
          title: 'Plan',
          type: 'object',
          icon: TagIcon,
          fields: [
            referenceField('tariff', {
              name: 'tariff',
              title: 'Tariff',
              description: 'Other sets may use it too.',
              required: true,
            }),
            lineField({ name: 'badge', title: 'Badge', description: 'Such as "Most popular".' }),
            flagField({
              name: 'isDefault',
              title: 'Chosen at first',
              description: 'Turn on for one plan. With none, the first is chosen.',
            }),
          ],
          preview: {
            select: { ...tariffSelection('tariff.'), badge: 'badge', isDefault: 'isDefault' },
            prepare: ({ badge, isDefault, ...tariff }) => {
              const { title, subtitle } = previewTariff(tariff)
              return {
                title,
                subtitle: [subtitle, previewText(badge), isDefault && 'chosen at first']
                  .filter(Boolean)
                  .join(' · '),
              }
            },
          },
        }),
      ],
      validation: (rule) => rule.required().min(1),
    }),
  ],
  preview: { select: { title: 'title', subtitle: 'tariffs.0.tariff.currencyCode' } },
})
