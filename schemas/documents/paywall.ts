import { CreditCardIcon } from '@sanity/icons/CreditCard'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { internalTitleField } from '../fields/common.ts'
import { lineField } from '../fields/translated.ts'
import { paywallSections } from '../objects/paywall-sections.ts'

export const paywall = defineType({
  name: 'paywall',
  title: 'Paywall',
  type: 'document',
  icon: CreditCardIcon,
  initialValue: { timer: { _type: 'timer', variant: 'limited', value: 600 } },
  fields: [
    internalTitleField('Main paywall'),
    defineField({
      name: 'sections',
      title: 'Sections',
      description:
        'From top to bottom; drag to reorder. At least one is Prices, which shows the funnel’s own.',
      type: 'array',
      of: paywallSections.map(({ name }) => defineArrayMember({ type: name })),
      validation: (rule) => rule.required(),
    }),
    lineField({ name: 'buttonText', title: 'Button', description: 'Opens the checkout.', required: true }),
    defineField({
      name: 'timer',
      title: 'Timer',
      description: 'At the deadline, the funnel’s after-timer prices take over.',
      type: 'timer',
    }),
  ],
  preview: { select: { title: 'title' } },
})
