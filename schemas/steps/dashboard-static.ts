import { DashboardIcon } from '@sanity/icons/Dashboard'
import type { ConditionalProperty } from 'sanity'
import { flagField, listField } from '../fields/common.ts'
import { copyField, lineField } from '../fields/translated.ts'
import { defineStep, factsField } from './define-step.ts'

const inTeaser: ConditionalProperty = ({ document }) => document?.isTeaser === true

export const dashboardStatic = defineStep('dashboard_static', {
  icon: DashboardIcon,
  title: 'Summary of scores, or a test’s teaser',
  card: { family: 'result', purpose: 'The visitor’s score and level.', sketch: ['ring', 'bar'] },
  fields: [
    flagField({
      name: 'isTeaser',
      title: 'Teaser for the funnel’s test',
      description:
        'Shows the top category, or for a test with right answers how many were answered and how fast. The rest stays locked.',
    }),
    lineField({
      name: 'scoreLabel',
      title: 'Name of the score',
      description: 'Shown with the gauge, or above the teaser’s result.',
      required: true,
    }),
    listField('scale', {
      name: 'scales',
      title: 'Scales',
      description: 'The score is the share, 0 to 100, of the possible points on these scales.',
      hidden: inTeaser,
    }),
    listField('level', {
      name: 'levels',
      title: 'Levels',
      description: 'What each range of the score is called.',
      hidden: inTeaser,
    }),
    listField('listItem', {
      name: 'items',
      title: 'What the full report holds',
      description: 'Each is shown with a padlock.',
      hidden: ({ document }) => document?.isTeaser !== true,
    }),
    factsField,
    copyField({
      name: 'disclaimer',
      title: 'Disclaimer',
      description: 'Say that the result is not a diagnosis.',
      required: true,
    }),
  ],
})
