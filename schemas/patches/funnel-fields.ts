import { defineArrayMember, defineField, type ConditionalPropertyCallback, type Rule } from 'sanity'
import { isSet } from '#core/patches/inherit.ts'
import { flagField, listField } from '../fields/common.ts'

const isNoClone: ConditionalPropertyCallback = ({ document }) => !document?.basedOn

/** A funnel has to fill this in, unless it is a clone, which inherits it. */
export const requiredUnlessInherited = <Field extends object>(field: Field): Field => ({
  ...field,
  validation: (rule: Rule) =>
    rule.custom((value, { document }) => Boolean(document?.basedOn) || isSet(value) || 'Required'),
})

export const patchFields = [
  listField('landingVariant', {
    name: 'landingVariants',
    title: 'Landing variants',
    description:
      'A heading and picture for each ad, at a link of its own. The rest of the funnel is the same.',
    group: 'variants',
  }),
  defineField({
    name: 'patches',
    title: 'This funnel only',
    description: 'What you change here changes in no other funnel. The rest follows the original.',
    type: 'array',
    of: [defineArrayMember({ type: 'fieldPatch' }), defineArrayMember({ type: 'stepPatch' })],
    group: 'patches',
  }),
]

export const cloneFields = [
  defineField({
    name: 'basedOn',
    title: 'Clone of',
    description: 'It inherits from this funnel whatever it does not set itself.',
    type: 'reference',
    to: [{ type: 'funnel' }],
    readOnly: true,
    hidden: isNoClone,
    group: 'settings',
  }),
  {
    ...flagField({
      name: 'takesOverLink',
      title: 'Take over that funnel’s link in this region',
      description: 'Visitors from the region’s countries who follow that link land here.',
      hidden: isNoClone,
      group: 'settings',
    }),
    initialValue: undefined,
  },
]
