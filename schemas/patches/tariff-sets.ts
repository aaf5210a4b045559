import { referenceField } from '../fields/common.ts'

export const mainSetField = referenceField('tariffSet', {
  name: 'main',
  title: 'On the paywall',
  description: 'While its timer runs.',
})

export const otherSetFields = [
  referenceField('tariffSet', {
    name: 'afterTimer',
    title: 'On the paywall, after the timer',
    description: 'Needed when the paywall has a deadline.',
  }),
  referenceField('tariffSet', {
    name: 'discount',
    title: 'On the discount page',
    description: 'Needed when there is a discount page.',
  }),
  referenceField('tariffSet', {
    name: 'discountAfterTimer',
    title: 'On the discount page, after its timer',
    description: 'Needed when the discount page has a deadline.',
  }),
]
