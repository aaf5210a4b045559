import { BasketIcon } from '@sanity/icons/Basket'
import { defineField, defineType } from 'sanity'
import { choiceField, idField, listField, pictureField } from '../fields/common.ts'
import { currencyField, lengthFields, priceField } from '../fields/money.ts'
import { previewEvery, previewPrice } from '../fields/preview-tariff.ts'
import { previewText } from '../fields/preview-text.ts'
import { copyField, lineField, textField } from '../fields/translated.ts'

const pageFields = (required: boolean) => [
  copyField({ name: 'heading', title: 'Heading', description: 'The offer page’s main line.', required }),
  copyField({ name: 'subHeading', title: 'Subheading', description: 'Under the heading.' }),
  pictureField({ name: 'image', title: 'Picture', description: 'Shown with the heading.' }),
  listField('listItem', { name: 'items', title: 'Points', description: 'What the buyer gets.' }),
]

export const offer = defineType({
  name: 'offer',
  title: 'Offer',
  type: 'document',
  icon: BasketIcon,
  groups: [
    { name: 'page', title: 'Page', default: true },
    { name: 'product', title: 'Product and price' },
    { name: 'ios', title: 'On iOS' },
  ],
  fields: [
    ...pageFields(true).map((field) => ({ ...field, group: 'page' })),
    lineField({
      name: 'name',
      title: 'Product name',
      description: 'On receipts and the account page.',
      group: 'product',
      required: true,
    }),
    textField({
      name: 'description',
      title: 'Product description',
      description: 'One sentence on what it is.',
      group: 'product',
      required: true,
    }),
    choiceField(
      { 'one-time': 'Paid once', 'recurring-upsell': 'Renews until cancelled' },
      {
        name: 'type',
        title: 'Kind',
        description: 'Its terms are written for you.',
        initialValue: 'one-time',
        group: 'product',
        required: true,
      },
    ),
    priceField({
      name: 'price',
      title: 'Price',
      description: 'Tax included, such as 14.99.',
      group: 'product',
      required: true,
    }),
    currencyField('The same as that of the funnels that show it.', 'product'),
    ...lengthFields('one period', {
      group: 'product',
      hidden: ({ document }) => document?.type !== 'recurring-upsell',
    }),
    idField('offer', {
      name: 'offerId',
      title: 'Product id',
      description: 'Made for you. Purchases and the app use it, so leave it once the offer is live.',
      group: 'product',
    }),
    defineField({
      name: 'ios',
      title: 'On iPhone and iPad',
      description: 'Another page for the same product and price. What you leave empty stays as it is.',
      type: 'object',
      group: 'ios',
      fields: pageFields(false),
    }),
  ],
  preview: {
    select: {
      name: 'name',
      type: 'type',
      price: 'price',
      currency: 'currencyCode',
      interval: 'interval',
      period: 'period',
      media: 'image',
    },
    prepare: ({ name, type, price, currency, interval, period, media }) => ({
      title: previewText(name) || 'New offer',
      subtitle: `${previewPrice(price, currency)} ${type === 'one-time' ? 'once' : previewEvery({ interval, period })}`,
      media,
    }),
  },
})
