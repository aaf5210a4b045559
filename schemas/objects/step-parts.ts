import { BarChartIcon } from '@sanity/icons/BarChart'
import { CircleIcon } from '@sanity/icons/Circle'
import { SpinnerIcon } from '@sanity/icons/Spinner'
import { TiersIcon } from '@sanity/icons/Tiers'
import { defineField, defineType } from 'sanity'
import { isSafeOptionValue } from '#core/content/ids.ts'
import {
  accentField,
  emojiField,
  flagField,
  madeIdField,
  pictureField,
  wholeNumberField,
} from '../fields/common.ts'
import { previewOf } from '../fields/preview-text.ts'
import { copyField, lineField } from '../fields/translated.ts'
import { AnswerItem } from '../inputs/answer-item.tsx'

export const option = defineType({
  name: 'option',
  title: 'Answer',
  type: 'object',
  icon: CircleIcon,
  components: { item: AnswerItem },
  fields: [
    lineField({
      name: 'text',
      title: 'Answer',
      description: 'Reword it freely: conditions keep working.',
      required: true,
    }),
    lineField({
      name: 'textSecondary',
      title: 'Second line',
      description: 'Smaller words beside the answer.',
    }),
    emojiField,
    pictureField({
      name: 'image',
      title: 'Picture',
      description: 'Needed on steps whose answers are pictures.',
    }),
    wholeNumberField({
      name: 'grade',
      title: 'Points',
      description: 'What choosing it adds to the step’s score. On the daily-goal step, minutes a day.',
      min: 0,
      max: 1000,
    }),
    flagField({
      name: 'isExclusive',
      title: 'Excludes the other answers',
      description: 'For "None of these": ticking it clears the rest.',
      hidden: ({ document }) => !document?._type.startsWith('step_select_many'),
    }),
    madeIdField(
      'answer',
      {
        name: 'value',
        title: 'Id',
        description: 'Made for you. Conditions and results use it, so it stays when the wording changes.',
      },
      isSafeOptionValue,
    ),
  ],
  preview: previewOf({ title: 'text', subtitle: 'textSecondary', media: 'image' }),
})

export const stage = defineType({
  name: 'stage',
  title: 'Stage',
  type: 'object',
  icon: SpinnerIcon,
  fields: [
    lineField({
      name: 'label',
      title: 'Label',
      description: 'Such as "Reading your answers".',
      required: true,
    }),
    defineField({
      name: 'seconds',
      title: 'Seconds',
      description: 'How long its bar takes to fill.',
      type: 'number',
      initialValue: 3,
      validation: (rule) => rule.required().min(0.5).max(60),
    }),
  ],
  preview: previewOf({ title: 'label' }),
})

export const scale = defineType({
  name: 'scale',
  title: 'Scale',
  type: 'object',
  icon: BarChartIcon,
  fields: [
    lineField({ name: 'label', title: 'Label', description: 'Such as "Focus".', required: true }),
    defineField({
      name: 'key',
      title: 'Score category',
      description: 'The scale adds up the earlier steps that have this score category.',
      type: 'string',
      validation: (rule) => rule.required(),
    }),
  ],
  preview: previewOf({ title: 'label' }),
})

export const level = defineType({
  name: 'level',
  title: 'Level',
  type: 'object',
  icon: TiersIcon,
  fields: [
    lineField({
      name: 'label',
      title: 'Name',
      description: 'Such as "Moderate". Later copy can show it as {{level}}.',
      required: true,
    }),
    wholeNumberField({
      name: 'from',
      title: 'From score',
      description: 'The lowest score, 0 to 100, that has this level. One level starts at 0.',
      min: 0,
      max: 100,
      required: true,
    }),
    copyField({
      name: 'body',
      title: 'What it means',
      description: 'Shown to visitors at this level.',
      required: true,
    }),
    accentField('The level’s colour on the gauge.'),
  ],
  preview: previewOf({ title: 'label', subtitle: 'body' }),
})
