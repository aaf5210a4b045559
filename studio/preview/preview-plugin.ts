import { MobileDeviceIcon } from '@sanity/icons/MobileDevice'
import { definePlugin } from 'sanity'
import { presentationTool } from 'sanity/presentation'
import { stepDocumentTypes } from '#core/content/document-types.ts'
import { previewPath } from '#core/preview/address.ts'
import { DocumentPreviewButton, previewToolName } from './preview-button.tsx'
import { PreviewHeader } from './preview-header.tsx'
import { PreviewNavigator } from './preview-navigator.tsx'

const previewedTypes = [
  ...stepDocumentTypes,
  'funnel',
  'test',
  'paywall',
  'offer',
  'tariff',
  'tariffSet',
  'review',
  'brand',
]

export const previewPlugin = definePlugin({
  name: 'preview',
  plugins: [
    // With no `previewMode`, Presentation stores no secret in the dataset. The staff cookie opens the drafts.
    presentationTool({
      name: previewToolName,
      title: 'Preview',
      icon: MobileDeviceIcon,
      devMode: false,
      previewUrl: previewPath,
      components: {
        unstable_header: { component: PreviewHeader },
        unstable_navigator: { component: PreviewNavigator, minWidth: 220, maxWidth: 280 },
      },
    }),
  ],
  document: {
    // The one slot in a document's header that a plugin can fill. An action would hide in the menu.
    unstable_languageFilter: (others, { schemaType }) =>
      previewedTypes.includes(schemaType) ? [DocumentPreviewButton, ...others] : others,
  },
})
