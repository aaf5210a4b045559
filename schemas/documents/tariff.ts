import { TagIcon } from '@sanity/icons/Tag'
import { defineField, defineType } from 'sanity'
import { currencyField, lengthFields, priceField } from '../fields/money.ts'
import { previewTariff, tariffSelection } from '../fields/preview-tariff.ts'

export const tariff = defineType({
  name: 'tariff',
  title: 'Tariff',
  type: 'document',
  icon: TagIcon,
  initialValue: { interval: 1, period: 'month' },
  groups: [
    { name: 'price', title: 'Price', default: true },
    { name: 'more', title: 'Trial, renewal and discount' },
  ],
  fields: [
    priceField({
      name: 'introPrice',
      title: 'Introductory price',
      description:
        'For the first period, tax included, such as 19.99. Leave empty to start at the full price.',
      group: 'price',
    }),
    priceField({
      name: 'fullPrice',
      title: 'Full price',
      description:
        'For each renewal, tax included. Per-day prices, percentages and terms are worked out for you.',
      group: 'price',
      required: true,
    }),
    currencyField('For every amount of this tariff.', 'price'),
    ...lengthFields('one period', { group: 'price', required: true }),
    defineField({
      name: 'trial',
      title: 'Trial',
      description: 'Comes before the first period. Leave empty for none.',
      type: 'object',
      group: 'more',
      fields: [
        ...lengthFields('the trial'),
        priceField({ name: 'price', title: 'Trial price', description: '0 for a free trial.' }),
      ],
    }),
    defineField({
      name: 'renewal',
      title: 'Renew on other terms',
      description:
        'Such as monthly after a first year. Leave empty to renew for the same length at the full price.',
      type: 'object',
      group: 'more',
      fields: [
        ...lengthFields('each renewal'),
        priceField({ name: 'price', title: 'Renewal price', description: 'For each renewal.' }),
      ],
    }),
    defineField({
      name: 'discounted',
      title: 'On the discount page',
      description: 'Lower prices for when this tariff is shown on a discount page whose timer still runs.',
      type: 'object',
      group: 'more',
      fields: [
        priceField({
          name: 'introPrice',
          title: 'Introductory price',
          description: 'Replaces the introductory price.',
        }),
        priceField({ name: 'trialPrice', title: 'Trial price', description: 'Replaces the trial price.' }),
      ],
    }),
  ],
  orderings: [
    {
      name: 'price',
      title: 'Currency and price',
      by: ['currencyCode', 'fullPrice', 'introPrice'].map((field) => ({ field, direction: 'asc' })),
    },
  ],
  preview: { select: tariffSelection(), prepare: previewTariff },
})
