import { CircleIcon } from '@sanity/icons/Circle'
import { CommentIcon } from '@sanity/icons/Comment'
import { HelpCircleIcon } from '@sanity/icons/HelpCircle'
import { TagIcon } from '@sanity/icons/Tag'
import { TiersIcon } from '@sanity/icons/Tiers'
import { defineField, defineType } from 'sanity'
import { isSafeId } from '#core/content/ids.ts'
import {
  accentField,
  emojiField,
  idField,
  listField,
  pictureField,
  wholeNumberField,
} from '../fields/common.ts'
import { previewOf, previewText } from '../fields/preview-text.ts'
import { copyField, lineField, textField } from '../fields/translated.ts'
import { itemWithId } from '../inputs/item-with-id.tsx'
import { CategoryPicker, RightAnswerPicker } from '../inputs/test-pickers.tsx'

const ownId = (prefix: string, isValid?: (id: string) => boolean) =>
  idField(
    prefix,
    {
      name: 'id',
      title: 'Id',
      description: 'Made for you. Results use it, so leave it once the test is live.',
    },
    isValid,
  )

export const testOption = defineType({
  name: 'testOption',
  title: 'Answer',
  type: 'object',
  icon: CircleIcon,
  components: { item: itemWithId('id', 'answer') },
  fields: [
    pictureField({
      name: 'image',
      title: 'Picture',
      description: 'Give every answer of the question a picture, or none. Squares fit best.',
    }),
    lineField({ name: 'text', title: 'Words', description: 'For an answer that has no picture.' }),
    ownId('answer', isSafeId),
  ],
  preview: {
    select: { text: 'text', alt: 'image.alt', media: 'image' },
    prepare: ({ text, alt, media }) => ({ title: previewText(text) || previewText(alt) || 'Answer', media }),
  },
})

export const testQuestion = defineType({
  name: 'testQuestion',
  title: 'Question with a right answer',
  type: 'object',
  icon: HelpCircleIcon,
  components: { item: itemWithId('id', 'question') },
  fields: [
    copyField({
      name: 'heading',
      title: 'Question',
      description: 'Leave empty to use the test’s instruction.',
    }),
    pictureField({ name: 'heading_image', title: 'Puzzle', description: 'Shown above the answers.' }),
    listField('testOption', {
      name: 'options',
      title: 'Answers',
      description: 'Two to six. They are lettered A, B, C… in this order.',
      required: true,
    }),
    defineField({
      name: 'correct_answer_id',
      title: 'Right answer',
      description: 'It stays on the server: no visitor’s browser ever gets it.',
      type: 'string',
      components: { input: RightAnswerPicker },
      validation: (rule) => rule.required(),
    }),
    ownId('question'),
  ],
  preview: {
    select: { heading: 'heading', alt: 'heading_image.alt', media: 'heading_image', id: 'id' },
    prepare: ({ heading, alt, media, id }) => ({
      title: previewText(heading) || previewText(alt) || 'No question yet',
      subtitle: id,
      media,
    }),
  },
})

export const testStatement = defineType({
  name: 'testStatement',
  title: 'Statement for a category',
  type: 'object',
  icon: CommentIcon,
  components: { item: itemWithId('id', 'statement') },
  fields: [
    copyField({
      name: 'heading',
      title: 'Statement',
      description: 'Visitors answer yes or no.',
      required: true,
    }),
    defineField({
      name: 'answerKey',
      title: 'Category',
      description: 'A yes gives it one point.',
      type: 'string',
      components: { input: CategoryPicker },
      validation: (rule) => rule.required(),
    }),
    ownId('statement'),
  ],
  preview: {
    select: { heading: 'heading', category: 'answerKey' },
    prepare: ({ heading, category }) => ({
      title: previewText(heading) || 'No statement yet',
      subtitle: category,
    }),
  },
})

const bandEdge = (name: string, title: string) =>
  wholeNumberField({
    name,
    title,
    description: 'This score is in the band.',
    min: 0,
    max: 100_000,
    required: true,
  })

export const testBand = defineType({
  name: 'testBand',
  title: 'Band',
  type: 'object',
  icon: TiersIcon,
  components: { item: itemWithId('id', 'band') },
  fields: [
    lineField({ name: 'label', title: 'Name', description: 'Such as "High average".', required: true }),
    bandEdge('min', 'Lowest score'),
    bandEdge('max', 'Highest score'),
    textField({
      name: 'recommendation',
      title: 'Recommendation',
      description: 'What the report says to someone in this band.',
      required: true,
    }),
    ownId('band', isSafeId),
  ],
  preview: {
    select: { label: 'label', min: 'min', max: 'max' },
    prepare: ({ label, min, max }) => ({
      title: previewText(label) || 'No name yet',
      subtitle: `${min ?? '?'} to ${max ?? '?'}`,
    }),
  },
})

const pointsField = (name: string, title: string) =>
  textField({ name, title, description: 'One on each line. In the report only.', required: true })

export const testCategory = defineType({
  name: 'testCategory',
  title: 'Category',
  type: 'object',
  icon: TagIcon,
  components: { item: itemWithId('id', 'category') },
  fields: [
    lineField({ name: 'name', title: 'Name', description: 'Such as "Musical".', required: true }),
    lineField({
      name: 'tagline',
      title: 'Tagline',
      description: 'Such as "Music Smart". The teaser shows the top category’s name and tagline for free.',
      required: true,
    }),
    textField({
      name: 'description',
      title: 'Description',
      description: 'In the report only.',
      required: true,
    }),
    pointsField('strengths', 'Strengths'),
    pointsField('blindSpots', 'Blind spots'),
    pointsField('whatToTry', 'What to try'),
    emojiField,
    pictureField({
      name: 'image',
      title: 'Picture',
      description: 'Shown beside the name, in place of the emoji.',
    }),
    accentField('Its colour in the teaser and the report.'),
    ownId('category', isSafeId),
  ],
  preview: previewOf({ title: 'name', subtitle: 'tagline', media: 'image' }),
})

export const testParts = [testOption, testQuestion, testStatement, testBand, testCategory]
