import { ClipboardIcon } from '@sanity/icons/Clipboard'
import { defineArrayMember, defineField, defineType, type ConditionalProperty } from 'sanity'
import { isSafeId } from '#core/content/ids.ts'
import { testDefinitionTypes } from '#core/model/test.ts'
import { accentField, choiceField, flagField, idField, listField } from '../fields/common.ts'
import { previewText } from '../fields/preview-text.ts'
import { copyField, lineField, textField } from '../fields/translated.ts'
import { ResultsTable } from '../inputs/results-table.tsx'

const typeTitles: Record<string, string> = {
  [testDefinitionTypes.iq]: 'Right answers, like an IQ test',
  [testDefinitionTypes.intelligence]: 'Ranked categories, like intelligence types',
  [testDefinitionTypes.archetype]: 'Ranked categories, like archetypes',
}

const whenKeyed: ConditionalProperty = ({ document }) => document?.type === testDefinitionTypes.iq
const whenRanked: ConditionalProperty = ({ document }) => document?.type !== testDefinitionTypes.iq

export const test = defineType({
  name: 'test',
  title: 'Test',
  type: 'document',
  icon: ClipboardIcon,
  groups: [
    { name: 'about', title: 'About', default: true },
    { name: 'steps', title: 'Questions' },
    { name: 'results', title: 'Results' },
  ],
  fields: [
    lineField({
      name: 'name',
      title: 'Name',
      description: 'On the report, and in a subscriber’s list of tests.',
      group: 'about',
      required: true,
    }),
    choiceField(typeTitles, {
      name: 'type',
      title: 'How it is scored',
      description:
        'Right answers give one score and its band. Categories are ranked by the statements agreed with.',
      initialValue: testDefinitionTypes.iq,
      group: 'about',
      required: true,
    }),
    textField({
      name: 'description',
      title: 'Description',
      description: 'A sentence or two for a subscriber’s list of tests.',
      group: 'about',
    }),
    textField({
      name: 'disclaimer',
      title: 'Disclaimer',
      description:
        'On the report and the certificate. Say that the result is no diagnosis or clinical measure.',
      group: 'about',
      required: true,
    }),
    accentField('For its steps. Leave empty to use the block’s.', 'about'),
    idField(
      'test',
      { name: 'id', title: 'Id', description: 'Made for you. Results carry it as test_id.', group: 'about' },
      isSafeId,
    ),
    copyField({
      name: 'instruction',
      title: 'Instruction',
      description: 'Above each question that has no words of its own, or under each statement.',
      group: 'steps',
    }),
    defineField({
      name: 'steps',
      title: 'Questions',
      description: 'In the order visitors see them. A funnel’s block adds the timer and the breaks.',
      type: 'array',
      of: [defineArrayMember({ type: 'testQuestion' }), defineArrayMember({ type: 'testStatement' })],
      group: 'steps',
      validation: (rule) => rule.required().min(1),
    }),
    lineField({
      name: 'scoreLabel',
      title: 'Name of the score',
      description: 'Such as "IQ" or "Points".',
      group: 'results',
      hidden: whenRanked,
    }),
    flagField({
      name: 'isIqScale',
      title: 'Scores are IQ values',
      description: 'The report then has a bell curve around 100, and comes with a certificate.',
      group: 'results',
      hidden: whenRanked,
    }),
    defineField({
      name: 'results',
      title: 'Score for each number of right answers',
      description:
        'Leave it empty, and the score is the number of right answers. After adding or removing a question, retype the last score.',
      type: 'array',
      of: [defineArrayMember({ type: 'number' })],
      components: { input: ResultsTable },
      group: 'results',
      hidden: whenRanked,
    }),
    listField('testBand', {
      name: 'classification',
      title: 'Bands',
      description: 'Every score needs one. Where two hold a score, the first in this list is used.',
      group: 'results',
      hidden: whenRanked,
    }),
    listField('testCategory', {
      name: 'categories',
      title: 'Categories',
      description: 'At least two. In a tie, the one that is first in this list ranks higher.',
      group: 'results',
      hidden: whenKeyed,
    }),
  ],
  preview: {
    select: { name: 'name', type: 'type' },
    prepare: ({ name, type }) => ({ title: previewText(name) || 'New test', subtitle: typeTitles[type] }),
  },
})
