import { ColorWheelIcon } from '@sanity/icons/ColorWheel'
import { defineField, defineType } from 'sanity'
import { choiceField, colorField, pictureField } from '../fields/common.ts'
import { lineField } from '../fields/translated.ts'

export const brand = defineType({
  name: 'brand',
  title: 'Brand',
  type: 'document',
  icon: ColorWheelIcon,
  groups: [
    { name: 'identity', title: 'Name and logo', default: true },
    { name: 'look', title: 'Colours and font' },
    { name: 'app', title: 'Mobile app' },
  ],
  fields: [
    lineField({
      name: 'name',
      title: 'Name',
      description: 'On the site, in mails and in PDFs.',
      group: 'identity',
      required: true,
    }),
    pictureField({
      name: 'logo',
      title: 'Logo',
      description: 'Shown in the header at about 106 by 32.',
      group: 'identity',
      required: true,
    }),
    pictureField({
      name: 'icon',
      title: 'Icon',
      description: 'A square, for browser tabs.',
      group: 'identity',
      required: true,
    }),
    defineField({
      name: 'supportEmail',
      title: 'Support address',
      description: 'Where customers write for help.',
      type: 'email',
      group: 'identity',
      validation: (rule) => rule.required(),
    }),
    defineField({
      name: 'colors',
      title: 'Colours',
      description: 'Text needs a contrast of 4.5 to 1 with what is behind it.',
      type: 'object',
      group: 'look',
      fields: [
        colorField({
          name: 'primary',
          title: 'Main colour',
          description: 'Buttons, whose text is white, and accents.',
          required: true,
        }),
        colorField({
          name: 'background',
          title: 'Background',
          description: 'Behind every page.',
          required: true,
        }),
        colorField({ name: 'text', title: 'Text', description: 'Headings and body text.', required: true }),
      ],
    }),
    choiceField(
      { jakarta: 'Plus Jakarta Sans', system: 'The device’s own', serif: 'Serif' },
      {
        name: 'font',
        title: 'Font',
        description: 'For the whole site.',
        initialValue: 'jakarta',
        group: 'look',
      },
    ),
    defineField({
      name: 'app',
      title: 'Mobile app',
      description: 'Where buyers go after paying.',
      type: 'object',
      group: 'app',
      fields: [
        lineField({ name: 'name', title: 'Name', description: 'Leave empty to use the brand’s.' }),
        defineField({
          name: 'iosUrl',
          title: 'App Store link',
          description: 'For iPhone and iPad.',
          type: 'url',
        }),
        defineField({
          name: 'androidUrl',
          title: 'Google Play link',
          description: 'For Android.',
          type: 'url',
        }),
        defineField({
          name: 'deepLinkBase',
          title: 'Link that opens the app',
          description:
            'Such as https://app.example.com/open or myapp://open. A sign-in token is added to it.',
          type: 'string',
        }),
      ],
    }),
  ],
  preview: { prepare: () => ({ title: 'Brand' }) },
})
