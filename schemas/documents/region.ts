import { EarthGlobeIcon } from '@sanity/icons/EarthGlobe'
import { defineField, defineType } from 'sanity'
import {
  choiceField,
  countriesField,
  internalTitleField,
  referencesField,
  wholeNumberField,
} from '../fields/common.ts'
import { currencyField } from '../fields/money.ts'
import { lineField, textField } from '../fields/translated.ts'
import { regionPriceFields } from '../patches/region-prices.ts'
import { sellerDetailFields, sellingRulesField } from '../selling-rules/region-fields.ts'

export const region = defineType({
  name: 'region',
  title: 'Region',
  type: 'document',
  icon: EarthGlobeIcon,
  fields: [
    internalTitleField('United States'),
    defineField({
      name: 'code',
      title: 'Code',
      description: 'Lower case, such as us. The region "default" serves every country that no other lists.',
      type: 'string',
      validation: (rule) => rule.required().regex(/^[a-z][a-z\d-]*$/, { name: 'lower-case code' }),
    }),
    countriesField(
      'Visitors from here get this region’s seller, tax, selling rules and legal texts, in any funnel.',
    ),
    currencyField('Funnels of this region sell in it.'),
    referencesField('language', {
      name: 'languages',
      title: 'Languages',
      description: 'A funnel that is cloned for this region offers these. The first is its default.',
    }),
    ...regionPriceFields,
    defineField({
      name: 'taxRate',
      title: 'Tax rate',
      description: 'In percent. Prices include it, and receipts show its share.',
      type: 'number',
      initialValue: 0,
      validation: (rule) => rule.min(0).max(100),
    }),
    wholeNumberField({
      name: 'cancellationNoticeHours',
      title: 'Notice for cancelling, in hours',
      description: 'With less notice, the coming renewal still happens and is the last. 0 asks for none.',
      min: 0,
      max: 720,
      initialValue: 24,
    }),
    choiceField(
      { solid: 'Solidgate', stripe: 'Stripe', sandbox: 'Test cards (test mode only)' },
      {
        name: 'provider',
        title: 'Card payment provider',
        description:
          'Takes cards, Apple Pay and Google Pay in this region’s funnels. Left empty, or if it is not set up on the server, the server’s default does.',
      },
    ),
    choiceField(
      {
        paypal_and_card: 'Card, PayPal and wallets',
        card_only: 'Card only',
        paypal_only: 'PayPal and wallets only',
      },
      {
        name: 'paymentLayout',
        title: 'Ways to pay',
        description: 'For every funnel of this region. Left empty, each funnel’s checkout decides.',
      },
    ),
    choiceField(
      { on: 'Offer it', off: 'Never offer it' },
      {
        name: 'paypal',
        title: 'PayPal',
        description:
          'Left empty, it is offered in every currency that PayPal takes but Brazilian reais. It never takes Korean won.',
      },
    ),
    defineField({
      name: 'seller',
      title: 'Seller',
      description: 'Named in the footer, legal texts and receipts.',
      type: 'object',
      fields: [
        lineField({
          name: 'name',
          title: 'Legal name',
          description: 'The company that sells here.',
          required: true,
        }),
        textField({
          name: 'address',
          title: 'Postal address',
          description: 'Where letters reach it.',
          required: true,
        }),
        ...sellerDetailFields,
      ],
    }),
    choiceField(
      { text: 'As text', image: 'As a picture' },
      {
        name: 'addressDisplay',
        title: 'Address in the footer',
        description: 'The picture is drawn from the address above.',
        initialValue: 'text',
      },
    ),
    sellingRulesField,
  ],
  preview: { select: { title: 'title', subtitle: 'currencyCode' } },
})
