import { BasketIcon } from '@sanity/icons/Basket'
import { defineArrayMember, defineField } from 'sanity'
import { referenceField } from '../fields/common.ts'
import { priceField } from '../fields/money.ts'
import { previewText } from '../fields/preview-text.ts'
import { mainSetField, otherSetFields } from './tariff-sets.ts'

export const regionPriceFields = [
  defineField({
    name: 'tariffSets',
    title: 'Usual prices',
    description: 'A funnel that is cloned for this region can start with these sets.',
    type: 'object',
    options: { collapsible: true, collapsed: true },
    fields: [mainSetField, ...otherSetFields],
  }),
  defineField({
    name: 'offerPrices',
    title: 'Usual prices of offers',
    description: 'A clone that starts with the usual prices gets these too.',
    type: 'array',
    of: [
      defineArrayMember({
        name: 'offerPrice',
        title: 'Price of an offer',
        type: 'object',
        icon: BasketIcon,
        fields: [
          referenceField('offer', {
            name: 'offer',
            title: 'Offer',
            description: 'In any currency.',
            required: true,
          }),
          priceField({
            name: 'price',
            title: 'Price',
            description: 'In this region’s currency.',
            required: true,
          }),
        ],
        preview: {
          select: { name: 'offer.name', price: 'price' },
          prepare: ({ name, price }) => ({
            title: previewText(name) || 'No offer yet',
            subtitle: price?.toString(),
          }),
        },
      }),
    ],
  }),
]
