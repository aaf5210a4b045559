import type { ComponentType } from 'react'
import { defineField, defineType, type FieldDefinition } from 'sanity'
import { stepDocumentType } from '#core/content/document-types.ts'
import { idAdvice, isSafeId } from '#core/content/ids.ts'
import type { ProfileField, StepType } from '#core/model/quiz.ts'
import {
  accentField,
  choiceField,
  flagField,
  listField,
  madeIdField,
  pictureField,
  referencesField,
} from '../fields/common.ts'
import { previewText } from '../fields/preview-text.ts'
import { copyField, lineField } from '../fields/translated.ts'

export type SketchPart =
  | 'answer'
  | 'chosen'
  | 'tick'
  | 'tiles'
  | 'pair'
  | 'picture'
  | 'text'
  | 'point'
  | 'bar'
  | 'ring'
  | 'card'
  | 'chart'

/** How the Studio's gallery presents a type of step. */
export interface StepCard {
  family: 'question' | 'break' | 'loading' | 'contact' | 'result'
  purpose: string
  /** What its little drawing has under the heading. */
  sketch: SketchPart[]
}

interface StepSchema {
  title: string
  card: StepCard
  icon: ComponentType
  /** Those with no group go under Content. */
  fields: FieldDefinition[]
  /** False for a step that moves on by a tap on an answer, or by itself. */
  hasButton?: boolean
}

const flags = [
  ['shouldHideBack', 'Hide the back button', 'Visitors cannot return from this step.'],
  ['shouldHideMenuButtons', 'Hide the menu buttons', 'Hides the account and menu icons in the header.'],
  ['isProgressHidden', 'Hide the progress bar', 'The step still counts towards progress.'],
  ['isExcludeFromProgress', 'Do not count towards progress', 'The bar stays where it was.'],
] as const

const stepDocument = (type: StepType, { title, icon, fields, hasButton = true }: StepSchema) =>
  defineType({
    name: stepDocumentType(type),
    title,
    type: 'document',
    icon,
    groups: [
      { name: 'content', title: 'Content', default: true },
      { name: 'conditions', title: 'Conditions' },
      { name: 'settings', title: 'Settings' },
    ],
    fields: [
      copyField({
        name: 'heading',
        title: 'Heading',
        description: 'The question, or the main line.',
        group: 'content',
        required: true,
      }),
      copyField({
        name: 'subHeading',
        title: 'Subheading',
        description: 'A smaller line under the heading.',
        group: 'content',
      }),
      ...fields.map((field) => ({ ...field, group: field.group ?? 'content' })),
      pictureField({
        name: 'image',
        title: 'Picture',
        description: 'Shown with the heading.',
        group: 'content',
      }),
      ...(hasButton
        ? [
            lineField({
              name: 'buttonText',
              title: 'Button',
              description: 'Leave empty for "Continue".',
              group: 'content',
            }),
          ]
        : []),
      listField('condition', {
        name: 'conditions',
        title: 'Conditions',
        description: 'Show, skip or reword this step according to an earlier answer.',
        group: 'conditions',
      }),
      accentField('Leave empty to use the block’s.', 'settings'),
      ...flags.map(([name, title, description]) =>
        flagField({ name, title, description, group: 'settings' }),
      ),
      madeIdField('step', {
        name: 'stepId',
        title: 'Id',
        description: 'Made for you. Links, results and later copy that shows this step’s answer all use it.',
        group: 'settings',
      }),
    ],
    preview: {
      select: { heading: 'heading', media: 'image', id: 'stepId' },
      prepare: ({ heading, media, id }) => ({
        title: previewText(heading) || 'No heading yet',
        subtitle: [title, id].filter(Boolean).join(' · '),
        media: media?.asset ? media : icon,
      }),
    },
  })

export const defineStep = (type: StepType, schema: StepSchema) => ({
  ...stepDocument(type, schema),
  card: { ...schema.card, hasButton: schema.hasButton ?? true },
})

const answerKey = defineField({
  name: 'answerKey',
  title: 'Score category',
  description: 'One word, such as "focus". A summary adds up the points of the steps that share it.',
  type: 'string',
  group: 'settings',
  validation: (rule) => rule.custom((key) => !key || isSafeId(key) || idAdvice),
})

const profileFields = {
  age: 'Age group',
  gender: 'Gender',
  improvementAreas: 'Areas to improve',
  dailyGoal: 'Daily goal',
} satisfies Record<ProfileField, string>

export const choiceFields = [
  listField('option', {
    name: 'options',
    title: 'Answers',
    description: 'At least two. Drag to reorder.',
    required: true,
  }),
  answerKey,
  choiceField(profileFields, {
    name: 'profileField',
    title: 'Save the answer as',
    description: 'The part of the visitor’s profile that the app gets from this step.',
    group: 'settings',
  }),
]

export const requiredFlag = flagField({
  name: 'isRequired',
  title: 'Needs an answer',
  description: 'Visitors cannot go on without answering.',
  initialValue: true,
  group: 'settings',
})

export const statementFields = [
  lineField({ name: 'yesText', title: 'Word for yes', description: 'Leave empty for "Yes".' }),
  lineField({ name: 'noText', title: 'Word for no', description: 'Leave empty for "No".' }),
  answerKey,
  choiceField(
    { primary: 'Primary', secondary: 'Secondary' },
    {
      name: 'variant',
      title: 'Look',
      description: 'Which of the two statement layouts to use.',
      group: 'settings',
    },
  ),
]

export const stagesField = listField('stage', {
  name: 'stages',
  title: 'Stages',
  description: 'They fill one after another, and then the step moves on.',
  required: true,
})

export const reviewsField = referencesField('review', {
  name: 'reviews',
  title: 'Reviews',
  description: 'Shown while visitors wait.',
  required: true,
})

export const factsField = listField('fact', {
  name: 'facts',
  title: 'Facts about the visitor',
  description: 'Their own answers, played back.',
})
