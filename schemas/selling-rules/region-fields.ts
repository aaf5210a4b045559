import { defineArrayMember, defineField } from 'sanity'
import type { SellingRule } from '#core/selling-rules/rules.ts'
import { choices } from '../fields/common.ts'
import { lineField, textField } from '../fields/translated.ts'

const ruleTitles = {
  testimonials: 'Refuse reviews and figures that have no recorded source',
  'cookie-consent': 'Ask before optional cookies and trackers (EU)',
  'pay-button': 'Use approved words on the order button (EU)',
  'eu-withdrawal': 'Online withdrawal within 14 days, with a refund (EU)',
  'de-cancel': 'A cancellation form on every page, with no sign-in (Germany)',
  'de-renewal': 'Renew monthly after the first term (Germany)',
  'us-notices': 'Remind subscribers once a year (US)',
  'health-policy': 'Link a separate health data policy (US)',
  'kr-consent': 'Charge a higher price only after fresh consent (Korea)',
  'kr-display': 'Show totals, not daily prices, and equal yes and no buttons (Korea)',
  'jp-seller': 'A page of seller details under the commercial transactions act (Japan)',
  'jp-confirm': 'List quantity, payments, delivery and cancellation before paying (Japan)',
  'br-withdrawal': 'Seller details, an order summary and withdrawal within 7 days (Brazil)',
} satisfies Record<SellingRule, string>

export const sellingRulesField = defineField({
  name: 'sellingRules',
  title: 'Selling rules',
  description:
    'Consent, cancellation and display rules for visitors from this region’s countries. Publishing says what a rule still needs, such as a legal text. This is not legal advice.',
  type: 'array',
  of: [defineArrayMember({ type: 'string' })],
  options: { list: choices(ruleTitles) },
  initialValue: ['testimonials'],
})

const plainField = (name: string, title: string, description: string) =>
  defineField({ name, title, description, type: 'string' })

export const sellerDetailFields = [
  plainField('email', 'E-mail address', 'On the seller page. Japan and Brazil ask for it.'),
  plainField('phone', 'Phone', 'With its country code. Japan asks for it.'),
  plainField('taxNumber', 'Tax number', 'With its name, such as "CNPJ …" or "VAT …". Brazil asks for it.'),
  lineField({ name: 'manager', title: 'Person in charge', description: 'Japan asks for a name.' }),
  textField({
    name: 'fees',
    title: 'Costs besides the price',
    description: 'Japan asks for these, even if there are none.',
  }),
  textField({
    name: 'refunds',
    title: 'Refund terms',
    description: 'A sentence or two. Japan asks for them.',
  }),
]
