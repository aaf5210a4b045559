import { CogIcon } from '@sanity/icons/Cog'
import { defineArrayMember, defineField, defineType } from 'sanity'
import type { VariantName } from '#core/model/site.ts'
import {
  choiceField,
  colorField,
  idField,
  pictureField,
  referenceField,
  wholeNumberField,
} from '../fields/common.ts'
import { previewOf, previewText } from '../fields/preview-text.ts'
import { trackerFields } from '../fields/trackers.ts'
import { copyField, lineField, textField } from '../fields/translated.ts'
import { itemWithId } from '../inputs/item-with-id.tsx'

const variantTitles = { adhd: 'ADHD (the default)', iq: 'IQ' } satisfies Record<VariantName, string>

const siteVariant = defineArrayMember({
  name: 'siteVariant',
  title: 'Variant',
  type: 'object',
  fields: [
    choiceField(variantTitles, {
      name: 'variant',
      title: 'Variant',
      description: 'IQ serves hosts whose first label contains iq, int or arc.',
      required: true,
    }),
    lineField({
      name: 'title',
      title: 'Page title',
      description: 'In the browser tab and on share cards.',
      required: true,
    }),
    textField({
      name: 'description',
      title: 'Description',
      description: 'For search results and share cards.',
      required: true,
    }),
    pictureField({ name: 'shareImage', title: 'Share picture', description: 'Best at 1200 by 630.' }),
    defineField({
      name: 'defaultFunnel',
      title: 'Default funnel',
      description: 'Shown on the home page.',
      type: 'reference',
      to: [{ type: 'funnel' }],
      weak: true,
    }),
    colorField({
      name: 'primaryColor',
      title: 'Main colour',
      description: 'Replaces the brand’s on this variant’s hosts.',
    }),
  ],
  preview: {
    select: { title: 'title', variant: 'variant' },
    prepare: ({ title, variant }) => ({
      title: previewText(title),
      subtitle: variantTitles[variant as VariantName],
    }),
  },
})

const pinnedHost = defineArrayMember({
  name: 'pinnedHost',
  title: 'Host',
  type: 'object',
  fields: [
    defineField({
      name: 'host',
      title: 'Host name',
      description: 'Such as print.example.com, with no https:// or port.',
      type: 'string',
      validation: (rule) => rule.required(),
    }),
    choiceField(variantTitles, {
      name: 'variant',
      title: 'Variant',
      description: 'What this host shows.',
      required: true,
    }),
  ],
  preview: { select: { title: 'host', subtitle: 'variant' } },
})

const cancellationReason = defineArrayMember({
  name: 'cancellationReason',
  title: 'Reason',
  type: 'object',
  components: { item: itemWithId('value', 'reason') },
  fields: [
    lineField({
      name: 'text',
      title: 'Reason',
      description: 'As a subscriber would put it.',
      required: true,
    }),
    idField('reason', {
      name: 'value',
      title: 'Id',
      description: 'Made for you. It is stored with the cancellation.',
    }),
  ],
  preview: previewOf({ title: 'text' }),
})

export const siteSettings = defineType({
  name: 'siteSettings',
  title: 'Site settings',
  type: 'document',
  icon: CogIcon,
  groups: [
    { name: 'site', title: 'Site', default: true },
    { name: 'tracking', title: 'Tracking' },
    { name: 'cancelling', title: 'Cancelling' },
  ],
  fields: [
    defineField({
      name: 'variants',
      title: 'Variants',
      description: 'The site’s title and home page, by host name.',
      type: 'array',
      of: [siteVariant],
      group: 'site',
      validation: (rule) => rule.required().min(1),
    }),
    defineField({
      name: 'pinnedHosts',
      title: 'Hosts with a fixed variant',
      description: 'For a host whose name would pick the wrong one.',
      type: 'array',
      of: [pinnedHost],
      group: 'site',
    }),
    referenceField('language', {
      name: 'defaultLanguage',
      title: 'Default language',
      description: 'For account pages and mails. Leave empty for English.',
      group: 'site',
    }),
    ...trackerFields,
    defineField({
      name: 'cancellationReasons',
      title: 'Reasons for cancelling',
      description: 'Subscribers may pick one, and never have to.',
      type: 'array',
      of: [cancellationReason],
      group: 'cancelling',
    }),
    defineField({
      name: 'saveOffer',
      title: 'Offer to stay',
      description: 'Shown once while cancelling, beside the cancel button.',
      type: 'object',
      group: 'cancelling',
      fields: [
        wholeNumberField({
          name: 'freeDays',
          title: 'Free days',
          description: 'The next renewal moves by this much. Leave empty to show no offer.',
          min: 1,
          max: 365,
        }),
        copyField({
          name: 'heading',
          title: 'Heading',
          description: '{{days}} gives the number of free days.',
        }),
        copyField({ name: 'body', title: 'Text', description: 'Say what happens after the free days.' }),
        lineField({ name: 'buttonText', title: 'Button', description: 'Accepts the offer.' }),
      ],
    }),
  ],
  preview: { prepare: () => ({ title: 'Site settings' }) },
})
