import { BarChartIcon } from '@sanity/icons/BarChart'
import { CheckmarkCircleIcon } from '@sanity/icons/CheckmarkCircle'
import { TagIcon } from '@sanity/icons/Tag'
import { defineField, defineType } from 'sanity'
import { choiceField, emojiField, flagField, pictureField, wholeNumberField } from '../fields/common.ts'
import { previewOf } from '../fields/preview-text.ts'
import { lineField, textField } from '../fields/translated.ts'

export const evidenceFields = [
  flagField({
    name: 'sample',
    title: 'Sample',
    description: 'Made up to show the layout. The page marks it as a sample.',
  }),
  defineField({
    name: 'evidence',
    title: 'Where it comes from',
    description: 'A link or a note for your records. Visitors never see it.',
    type: 'string',
  }),
]

export const claim = defineType({
  name: 'claim',
  title: 'Figure',
  type: 'object',
  icon: BarChartIcon,
  fields: [
    lineField({ name: 'figure', title: 'Figure', description: 'Such as "35+".', required: true }),
    lineField({ name: 'label', title: 'What it counts', description: 'Such as "games".', required: true }),
    ...evidenceFields,
  ],
  preview: previewOf({ title: 'figure', subtitle: 'label' }),
})

export const listItem = defineType({
  name: 'listItem',
  title: 'Point',
  type: 'object',
  icon: CheckmarkCircleIcon,
  fields: [
    lineField({ name: 'title', title: 'Point', description: 'A few words.', required: true }),
    textField({ name: 'text', title: 'Detail', description: 'A smaller sentence under the point.' }),
    emojiField,
    pictureField({ name: 'image', title: 'Picture', description: 'A small picture in place of the emoji.' }),
  ],
  preview: previewOf({ title: 'title', subtitle: 'text', media: 'image' }),
})

export const fact = defineType({
  name: 'fact',
  title: 'Fact about the visitor',
  type: 'object',
  icon: TagIcon,
  fields: [
    lineField({ name: 'label', title: 'Label', description: 'Such as "Daily goal".', required: true }),
    lineField({
      name: 'text',
      title: 'Value',
      description: 'Usually an earlier answer: choose it with Insert.',
      required: true,
    }),
    emojiField,
  ],
  preview: previewOf({ title: 'label', subtitle: 'text' }),
})

export const timer = defineType({
  name: 'timer',
  title: 'Timer',
  type: 'object',
  fields: [
    choiceField(
      { limited: 'Counts down to a deadline', unlimited: 'No deadline' },
      { name: 'variant', title: 'Kind', description: 'A deadline never restarts, even after a reload.' },
    ),
    wholeNumberField({
      name: 'value',
      title: 'Seconds',
      description: 'Left empty, a paywall gives 600 seconds and a block of steps 900.',
      min: 0,
      max: 604_800,
      hidden: ({ parent }) => parent?.variant !== 'limited',
    }),
  ],
})
