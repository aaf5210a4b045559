import { InsertBelowIcon } from '@sanity/icons/InsertBelow'
import { StackIcon } from '@sanity/icons/Stack'
import { defineArrayMember, defineField, defineType, type Reference } from 'sanity'
import { testBreakTypes } from '#core/content/document-types.ts'
import {
  accentField,
  flagField,
  listField,
  madeIdField,
  referenceField,
  stepTargets,
  wholeNumberField,
} from '../fields/common.ts'
import { previewText } from '../fields/preview-text.ts'
import { lineField } from '../fields/translated.ts'
import { itemWithId } from '../inputs/item-with-id.tsx'

export const additionalStep = defineType({
  name: 'additionalStep',
  title: 'Follow-up step',
  type: 'object',
  icon: InsertBelowIcon,
  fields: [
    defineField({
      name: 'step',
      title: 'Step to add',
      description: 'Only visitors who match the condition see it.',
      type: 'reference',
      to: stepTargets,
      validation: (rule) => rule.required(),
    }),
    defineField({
      name: 'after',
      title: 'Comes after',
      description: 'One of this block’s steps. The follow-up moves with it.',
      type: 'reference',
      to: stepTargets,
      options: {
        disableNew: true,
        filter: ({ document }) => ({
          filter: '_id in $ids',
          params: {
            ids: ((document.blocks ?? []) as { steps?: Reference[] }[])
              .flatMap((block) => block.steps ?? [])
              .flatMap(({ _ref }) => [_ref, `drafts.${_ref}`]),
          },
        }),
      },
      validation: (rule) => rule.required(),
    }),
    defineField({
      name: 'condition',
      title: 'Condition',
      description: 'Who sees it.',
      type: 'answerTest',
      options: { collapsible: false },
      validation: (rule) => rule.required(),
    }),
  ],
  preview: {
    select: { step: 'step.heading', after: 'after.heading' },
    prepare: ({ step, after }) => ({
      title: previewText(step) || 'No step yet',
      subtitle: `After: ${previewText(after)}`,
    }),
  },
})

export const testBreak = defineType({
  name: 'testBreak',
  title: 'Break',
  type: 'object',
  icon: InsertBelowIcon,
  fields: [
    wholeNumberField({
      name: 'afterQuestion',
      title: 'After question number',
      description: 'The timer keeps running during a break.',
      min: 1,
      max: 500,
      required: true,
    }),
    defineField({
      name: 'step',
      title: 'Break to show',
      description: 'It does not count towards progress.',
      type: 'reference',
      to: testBreakTypes.map((type) => ({ type })),
      validation: (rule) => rule.required(),
    }),
  ],
  preview: {
    select: { step: 'step.heading', after: 'afterQuestion' },
    prepare: ({ step, after }) => ({
      title: previewText(step) || 'No break yet',
      subtitle: `After question ${after ?? '?'}`,
    }),
  },
})

export const quizBlock = defineType({
  name: 'quizBlock',
  title: 'Block of steps',
  type: 'object',
  icon: StackIcon,
  components: { item: itemWithId('blockId', 'block') },
  groups: [
    { name: 'steps', title: 'Steps', default: true },
    { name: 'settings', title: 'Settings' },
  ],
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'Shown above the progress bar.',
      group: 'steps',
    }),
    defineField({
      name: 'steps',
      title: 'Steps',
      description: 'In the order visitors see them. Drag to reorder.',
      type: 'array',
      group: 'steps',
      of: [defineArrayMember({ type: 'reference', title: 'Step', to: stepTargets })],
      validation: (rule) => rule.unique(),
    }),
    referenceField('test', {
      name: 'test',
      title: 'Scored test',
      description: 'Its questions follow this block’s steps, if it has any. A funnel can run one test.',
      group: 'steps',
    }),
    listField('testBreak', {
      name: 'testBreaks',
      title: 'Breaks in the test',
      description: 'Shown between its questions.',
      group: 'steps',
      hidden: ({ parent }) => !parent?.test,
    }),
    listField('additionalStep', {
      name: 'additionalSteps',
      title: 'Follow-up steps',
      description: 'Extra steps for visitors who gave a certain answer.',
      group: 'steps',
    }),
    accentField('For steps that have no colour of their own.', 'settings'),
    flagField({
      name: 'isExcludeFromProgress',
      title: 'Leave out of the progress bar',
      description: 'For the loading, e-mail and plan screens.',
      group: 'settings',
    }),
    flagField({
      name: 'isTest',
      title: 'This block is a test',
      description: 'Its breaks do not count towards progress.',
      hidden: ({ parent }) => Boolean(parent?.test),
      group: 'settings',
    }),
    defineField({
      name: 'timer',
      title: 'Timer',
      description:
        'Starts with the block’s first step. At the deadline, its unanswered steps are passed over.',
      type: 'timer',
      group: 'settings',
    }),
    madeIdField('block', {
      name: 'blockId',
      title: 'Id',
      description: 'Made for you. Results use it.',
      group: 'settings',
    }),
  ],
  preview: {
    select: { title: 'title', id: 'blockId', steps: 'steps', test: 'test.name' },
    prepare: ({ title, id, steps, test }) => {
      const count = Array.isArray(steps) ? steps.length : 0
      return {
        title: previewText(title) || id,
        subtitle: previewText(test) || (count === 1 ? '1 step' : `${count} steps`),
      }
    },
  },
})
