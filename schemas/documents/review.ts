import { StarIcon } from '@sanity/icons/Star'
import { defineType } from 'sanity'
import { wholeNumberField } from '../fields/common.ts'
import { previewOf } from '../fields/preview-text.ts'
import { lineField, textField } from '../fields/translated.ts'
import { evidenceFields } from '../objects/small-parts.ts'

export const review = defineType({
  name: 'review',
  title: 'Review',
  type: 'document',
  icon: StarIcon,
  fields: [
    lineField({
      name: 'author',
      title: 'Author',
      description: 'As they agreed to be named.',
      required: true,
    }),
    lineField({ name: 'title', title: 'Title', description: 'A bold line above the review.' }),
    textField({ name: 'text', title: 'Review', description: 'In their own words.', required: true }),
    wholeNumberField({
      name: 'rating',
      title: 'Stars',
      description: 'From 1 to 5.',
      min: 1,
      max: 5,
      initialValue: 5,
      required: true,
    }),
    lineField({
      name: 'incentive',
      title: 'What the author got for it',
      description: 'Such as "Received a free month". It is shown under the review.',
    }),
    ...evidenceFields,
  ],
  preview: previewOf({ title: 'text', subtitle: 'author' }),
})
