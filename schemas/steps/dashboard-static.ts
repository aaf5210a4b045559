import { DashboardIcon } from '@sanity/icons/Dashboard'
import { listField } from '../fields/common.ts'
import { copyField, lineField } from '../fields/translated.ts'
import { defineStep, factsField } from './define-step.ts'

export const dashboardStatic = defineStep('dashboard_static', {
  icon: DashboardIcon,
  title: 'Summary of scores',
  fields: [
    lineField({
      name: 'scoreLabel',
      title: 'Name of the score',
      description: 'Shown with the gauge.',
      required: true,
    }),
    listField('scale', {
      name: 'scales',
      title: 'Scales',
      description: 'The score is the share, 0 to 100, of the possible points on these scales.',
      required: true,
    }),
    listField('level', {
      name: 'levels',
      title: 'Levels',
      description: 'What each range of the score is called.',
      required: true,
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
