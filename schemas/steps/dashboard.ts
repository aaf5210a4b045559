import { ChartUpwardIcon } from '@sanity/icons/ChartUpward'
import { defineArrayMember, defineField } from 'sanity'
import { listField, wholeNumberField } from '../fields/common.ts'
import { previewOf } from '../fields/preview-text.ts'
import { copyField, lineField } from '../fields/translated.ts'
import { defineStep, factsField } from './define-step.ts'

export const dashboard = defineStep('dashboard', {
  icon: ChartUpwardIcon,
  title: 'Personal plan',
  card: { family: 'result', purpose: 'A chart of the weeks ahead.', sketch: ['chart', 'point'] },
  fields: [
    lineField({
      name: 'chartTitle',
      title: 'Chart title',
      description: 'The chart adds up the minutes of the daily goal, week by week.',
      required: true,
    }),
    defineField({
      name: 'milestones',
      title: 'Milestones',
      description: 'One for each week of the chart.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'milestone',
          title: 'Milestone',
          type: 'object',
          fields: [
            lineField({ name: 'label', title: 'Milestone', description: 'A few words.', required: true }),
          ],
          preview: previewOf({ title: 'label' }),
        }),
      ],
      validation: (rule) => rule.required().min(2),
    }),
    wholeNumberField({
      name: 'defaultMinutes',
      title: 'Minutes a day',
      description: 'Used when the visitor has set no daily goal.',
      min: 1,
      max: 1000,
      initialValue: 10,
    }),
    lineField({ name: 'focusTitle', title: 'Title of the focus list', description: 'Above the scales.' }),
    listField('scale', {
      name: 'scales',
      title: 'Scales',
      description: 'The focus list weighs them by the visitor’s scores.',
    }),
    factsField,
    copyField({ name: 'disclaimer', title: 'Disclaimer', description: 'Small print under the plan.' }),
  ],
})
