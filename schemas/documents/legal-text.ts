import { DocumentPdfIcon } from '@sanity/icons/DocumentPdf'
import { defineField, defineType } from 'sanity'
import type { LegalKind } from '#core/model/site.ts'
import { choiceField, referencesField } from '../fields/common.ts'
import { previewText } from '../fields/preview-text.ts'
import { lineField, longTextField } from '../fields/translated.ts'

const kinds = {
  tos: 'Terms and conditions',
  privacy: 'Privacy policy',
  subscription: 'Subscription policy',
  withdrawal: 'Right of withdrawal',
  health: 'Health data policy',
} satisfies Record<LegalKind, string>

export const legalText = defineType({
  name: 'legalText',
  title: 'Legal text',
  type: 'document',
  icon: DocumentPdfIcon,
  fields: [
    choiceField(kinds, {
      name: 'kind',
      title: 'Kind',
      description:
        'Which footer link opens it. The last two are linked where a region’s selling rules ask for them.',
      required: true,
    }),
    referencesField('region', {
      name: 'regions',
      title: 'Regions',
      description: 'Leave empty for every region that has no text of its own.',
    }),
    lineField({ name: 'title', title: 'Title', description: 'At the top of the PDF.', required: true }),
    longTextField({
      name: 'body',
      title: 'Text',
      description:
        'It can hold {{brand}}, {{seller}}, {{address}}, {{supportEmail}}, {{noticeHours}} and {{withdrawalDays}}.',
    }),
    defineField({
      name: 'file',
      title: 'Or a finished PDF',
      description: 'Served in place of the text, for its language.',
      type: 'internationalizedArrayPdf',
    }),
  ],
  preview: {
    select: { title: 'title', region: 'regions.0.title', second: 'regions.1.title' },
    prepare: ({ title, region, second }) => ({
      title: previewText(title) || 'New legal text',
      subtitle: region ? `${region}${second ? ' and others' : ''}` : 'Every other region',
    }),
  },
})
