import { defineArrayMember, defineField, defineType, type FieldDefinition } from 'sanity'
import { funnelPartTypes } from '#core/patches/apply-field.ts'
import type { ValueKind } from '#core/patches/patch.ts'
import { choiceField, pictureField, stepTargets } from '../fields/common.ts'
import { copyField, lineField, longTextField, textField } from '../fields/translated.ts'

const parts = funnelPartTypes.map((type) => ({ type }))
const value = (name: ValueKind, title: string) => ({ name, title, description: 'For this funnel only.' })

const valueFields: Record<ValueKind, FieldDefinition> = {
  line: lineField(value('line', 'Text')),
  text: textField(value('text', 'Text')),
  copy: copyField(value('copy', 'Text')),
  longText: longTextField(value('longText', 'Text')),
  picture: pictureField(value('picture', 'Picture')),
  number: defineField({ ...value('number', 'Number'), type: 'number' }),
  word: defineField({ ...value('word', 'Value'), type: 'string' }),
  flag: defineField({ ...value('flag', 'On'), type: 'boolean' }),
  link: defineField({ ...value('link', 'Document'), type: 'reference', to: parts }),
}

/** Editors never see these as forms: the Studio shows a patch's one value in the place of what it replaces. */
export const fieldPatch = defineType({
  name: 'fieldPatch',
  title: 'Change to a field',
  type: 'object',
  fields: [
    defineField({ name: 'target', title: 'In', type: 'reference', to: parts, weak: true, hidden: true }),
    defineField({ name: 'path', title: 'Field', type: 'string', hidden: true }),
    defineField({
      name: 'replaced',
      title: 'Hashes of the replaced value',
      type: 'array',
      of: [defineArrayMember({ type: 'string' })],
      hidden: true,
    }),
    defineField({ name: 'isRemoved', title: 'Left out', type: 'boolean', hidden: true }),
    ...Object.values(valueFields),
  ],
  preview: { prepare: () => ({ title: 'Change for this funnel only' }) },
})

const stepField = (name: string, title: string) =>
  defineField({ name, title, type: 'reference', to: stepTargets, weak: true, hidden: true })

export const stepPatch = defineType({
  name: 'stepPatch',
  title: 'Change to the steps',
  type: 'object',
  fields: [
    choiceField(
      { add: 'Added', remove: 'Removed', move: 'Moved' },
      { name: 'action', title: 'Change', description: 'What this funnel does with the step.' },
    ),
    stepField('step', 'Step'),
    stepField('after', 'Comes after'),
    defineField({ name: 'block', title: 'In block', type: 'string', hidden: true }),
  ],
  preview: { prepare: () => ({ title: 'Step added, removed or moved' }) },
})
