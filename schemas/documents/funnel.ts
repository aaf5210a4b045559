import { EarthGlobeIcon } from '@sanity/icons/EarthGlobe'
import { FilterIcon } from '@sanity/icons/Filter'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { healthRetention } from '#core/selling-rules/health-retention.ts'
import {
  choiceField,
  colorField,
  countriesField,
  flagField,
  idField,
  internalTitleField,
  listField,
  pictureField,
  referenceField,
  referencesField,
  wholeNumberField,
} from '../fields/common.ts'
import { adEventsField } from '../fields/trackers.ts'
import { copyField } from '../fields/translated.ts'
import { cloneFields, patchFields, requiredUnlessInherited } from '../patches/funnel-fields.ts'
import { mainSetField, otherSetFields } from '../patches/tariff-sets.ts'

const welcomeScreen = defineField({
  name: 'welcomeScreen',
  title: 'Landing',
  description: 'Shown above the first question.',
  type: 'object',
  group: 'landing',
  fields: [
    copyField({
      name: 'heading',
      title: 'Heading',
      description: 'The first thing visitors read. Match it to the ad.',
      required: true,
    }),
    copyField({ name: 'subHeading', title: 'Subheading', description: 'A smaller line under the heading.' }),
    pictureField({
      name: 'image',
      title: 'Picture',
      description: 'Keep it light: it loads before the first answer.',
    }),
    listField('claim', { name: 'claims', title: 'Figures', description: 'Such as "35+ games".' }),
    copyField({ name: 'footnote', title: 'Small print', description: 'Under the first question.' }),
  ],
})

const tariffSets = defineField({
  name: 'tariffSets',
  title: 'Prices',
  description: 'All in the region’s currency.',
  type: 'object',
  group: 'sale',
  fields: [requiredUnlessInherited(mainSetField), ...otherSetFields],
})

const checkout = defineField({
  name: 'checkout',
  title: 'Checkout',
  description: 'Where visitors pay.',
  type: 'object',
  group: 'sale',
  fields: [
    requiredUnlessInherited(
      copyField({ name: 'headline', title: 'Headline', description: 'Above the total.', required: true }),
    ),
    choiceField(
      {
        paypal_and_card: 'Card, PayPal and Apple Pay',
        card_only: 'Card only',
        paypal_only: 'PayPal and Apple Pay only',
      },
      { name: 'layout', title: 'Ways to pay', description: 'Leave empty to offer them all.' },
    ),
  ],
})

const countryOffers = defineField({
  name: 'countryOffers',
  title: 'Offers for certain countries',
  description: 'Visitors from these countries get this list instead. An empty list shows them none.',
  type: 'array',
  group: 'offers',
  of: [
    defineArrayMember({
      name: 'countryOfferList',
      title: 'Offers for some countries',
      type: 'object',
      icon: EarthGlobeIcon,
      fields: [
        countriesField('Who gets this list.'),
        referencesField('offer', {
          name: 'offers',
          title: 'Offers',
          description: 'In the order they are shown.',
        }),
      ],
      preview: {
        select: { countries: 'countries' },
        prepare: ({ countries }) => ({
          title: Object.values(countries ?? {}).join(', ') || 'No country yet',
        }),
      },
    }),
  ],
})

export const funnel = defineType({
  name: 'funnel',
  title: 'Funnel',
  type: 'document',
  icon: FilterIcon,
  groups: [
    { name: 'landing', title: 'Landing', default: true },
    { name: 'variants', title: 'Landing variants' },
    { name: 'quiz', title: 'Steps' },
    { name: 'sale', title: 'Paywall and prices' },
    { name: 'offers', title: 'Offers' },
    { name: 'patches', title: 'This funnel only' },
    { name: 'settings', title: 'Settings' },
  ],
  fields: [
    internalTitleField('Sleep quiz, US', 'landing'),
    welcomeScreen,
    requiredUnlessInherited(
      listField('quizBlock', {
        name: 'blocks',
        title: 'Blocks of steps',
        description: 'Each block has its own progress bar. The funnel needs exactly one e-mail step.',
        group: 'quiz',
      }),
    ),
    requiredUnlessInherited(
      referenceField('paywall', {
        name: 'paywall',
        title: 'Paywall',
        description: 'Follows the last step.',
        group: 'sale',
      }),
    ),
    referenceField('paywall', {
      name: 'discountPage',
      title: 'Discount page',
      description: 'Shown once, to a visitor who closes the checkout unpaid while the paywall’s timer runs.',
      group: 'sale',
    }),
    tariffSets,
    checkout,
    referencesField('offer', {
      name: 'offers',
      title: 'Offers',
      description: 'Shown one by one after the purchase.',
      group: 'offers',
    }),
    countryOffers,
    ...patchFields,
    ...cloneFields,
    idField('funnel', {
      name: 'funnelId',
      title: 'Address',
      description: 'The last part of the funnel’s link: /flow/<address>.',
      group: 'settings',
    }),
    defineField({
      name: 'formerIds',
      title: 'Former addresses',
      description:
        'They redirect here, so running ads keep working. Publishing a new address adds the old one.',
      type: 'array',
      of: [defineArrayMember({ type: 'string' })],
      options: { layout: 'tags' },
      group: 'settings',
    }),
    referencesField('language', {
      name: 'languages',
      title: 'Languages',
      description: 'The first is the default. Leave empty for the site’s default language alone.',
      group: 'settings',
    }),
    referenceField('region', {
      name: 'region',
      title: 'Region',
      description: 'Fixes the currency and the payment provider. Leave empty for the default region.',
      group: 'settings',
    }),
    flagField({
      name: 'isHealthRelated',
      title: 'Asks about health',
      description: 'Answers then stay on the device until the visitor consents on the e-mail step.',
      group: 'settings',
    }),
    wholeNumberField({
      name: 'healthRetentionDays',
      title: 'Days that health answers are kept',
      description: `Counted from the visitor’s consent. Then the answers are deleted. Leave empty for ${healthRetention.byDefault}.`,
      min: healthRetention.min,
      max: healthRetention.max,
      group: 'settings',
    }),
    adEventsField,
    defineField({
      name: 'quizType',
      title: 'Kind of quiz',
      description:
        'One word, such as "adhd" or "iq", stored with sign-ups and orders. Leave empty to use the address.',
      type: 'string',
      group: 'settings',
    }),
    colorField({
      name: 'mainButtonColor',
      title: 'Button colour',
      description: 'Replaces the brand’s main colour in this funnel.',
      group: 'settings',
    }),
    wholeNumberField({
      name: 'progressExpiryHours',
      title: 'Hours that progress is kept',
      description: 'A visitor who returns later starts again. Leave empty for 24.',
      min: 1,
      max: 720,
      group: 'settings',
    }),
  ],
  preview: {
    select: { title: 'title', id: 'funnelId' },
    prepare: ({ title, id }) => ({ title: title ?? 'New funnel', subtitle: `/flow/${id ?? ''}` }),
  },
})
