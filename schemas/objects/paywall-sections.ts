import { BarChartIcon } from '@sanity/icons/BarChart'
import { CheckmarkCircleIcon } from '@sanity/icons/CheckmarkCircle'
import { CreditCardIcon } from '@sanity/icons/CreditCard'
import { HelpCircleIcon } from '@sanity/icons/HelpCircle'
import { ImagesIcon } from '@sanity/icons/Images'
import { SparklesIcon } from '@sanity/icons/Sparkles'
import { StarIcon } from '@sanity/icons/Star'
import { TextIcon } from '@sanity/icons/Text'
import type { ComponentType } from 'react'
import { defineType, type FieldDefinition } from 'sanity'
import type { PaywallSection } from '#core/model/sale.ts'
import { listField, pictureField, referencesField } from '../fields/common.ts'
import { previewOf, previewText } from '../fields/preview-text.ts'
import { copyField, lineField, longTextField } from '../fields/translated.ts'

export const faqItem = defineType({
  name: 'faqItem',
  title: 'Question',
  type: 'object',
  icon: HelpCircleIcon,
  fields: [
    lineField({
      name: 'question',
      title: 'Question',
      description: 'As a visitor would ask it.',
      required: true,
    }),
    longTextField({
      name: 'answer',
      title: 'Answer',
      description: 'Opens when the question is tapped.',
      required: true,
    }),
  ],
  preview: previewOf({ title: 'question', subtitle: 'answer' }),
})

const section = (
  type: PaywallSection['type'],
  title: string,
  icon: ComponentType,
  fields: FieldDefinition[],
) =>
  defineType({
    name: `section_${type}`,
    title,
    type: 'object',
    icon,
    fields: [
      copyField({
        name: 'heading',
        title: 'Heading',
        description: 'Above the section. It can hold {{name}} and earlier answers.',
      }),
      ...fields,
    ],
    preview: {
      select: { heading: 'heading' },
      prepare: ({ heading }) => ({ title: previewText(heading) || title, subtitle: title }),
    },
  })

const image = pictureField({ name: 'image', title: 'Picture', description: 'Shown with the text.' })

export const paywallSections = [
  section('hero', 'Opening', SparklesIcon, [
    copyField({ name: 'subHeading', title: 'Subheading', description: 'Under the heading.' }),
    image,
    listField('fact', {
      name: 'facts',
      title: 'Facts about the visitor',
      description: 'Their own answers, played back.',
    }),
  ]),
  section('tariffs', 'Prices', CreditCardIcon, []),
  section('benefits', 'What you get', CheckmarkCircleIcon, [
    listField('listItem', {
      name: 'items',
      title: 'Points',
      description: 'One for each benefit.',
      required: true,
    }),
  ]),
  section('screenshots', 'Screenshots', ImagesIcon, [
    listField('picture', {
      name: 'images',
      title: 'Screenshots',
      description: 'Shown in a slider.',
      required: true,
    }),
  ]),
  section('faq', 'Questions and answers', HelpCircleIcon, [
    listField('faqItem', {
      name: 'items',
      title: 'Questions',
      description: 'Include how to cancel.',
      required: true,
    }),
  ]),
  section('feedback', 'Reviews', StarIcon, [
    referencesField('review', {
      name: 'reviews',
      title: 'Reviews',
      description: 'Shared with every page that shows them.',
      required: true,
    }),
  ]),
  section('claims', 'Figures', BarChartIcon, [
    listField('claim', {
      name: 'claims',
      title: 'Figures',
      description: 'Such as "35+ games".',
      required: true,
    }),
  ]),
  section('text', 'Free text', TextIcon, [
    longTextField({ name: 'body', title: 'Text', description: 'Such as a guarantee.', required: true }),
    image,
  ]),
]
