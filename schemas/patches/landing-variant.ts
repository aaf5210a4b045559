import { defineType } from 'sanity'
import { idField, pictureField } from '../fields/common.ts'
import { previewOf } from '../fields/preview-text.ts'
import { copyField } from '../fields/translated.ts'

export const landingVariant = defineType({
  name: 'landingVariant',
  title: 'Landing variant',
  type: 'object',
  fields: [
    copyField({ name: 'heading', title: 'Heading', description: 'Echo the words of the ad.' }),
    copyField({ name: 'subHeading', title: 'Subheading', description: 'Leave empty for the landing’s own.' }),
    pictureField({ name: 'image', title: 'Picture', description: 'Leave empty for the landing’s own.' }),
    idField('ad', {
      name: 'variantId',
      title: 'End of its link',
      description: 'Made for you. Leave it once an ad uses the link.',
    }),
  ],
  preview: previewOf({ title: 'heading', subtitle: 'subHeading', media: 'image' }),
})
