import { defineLocaleResourceBundle, definePlugin } from 'sanity'
import { internationalizedArray } from 'sanity-plugin-internationalized-array'
import { structureTool } from 'sanity/structure'
import { singletonTypes } from '#core/content/document-types.ts'
import { translatedTypes } from '#schemas/fields/translated.ts'
import type { LanguagesQueryResult } from '#schemas/generated/sanity-types.ts'
import { languagesQuery } from '#schemas/queries.ts'
import { documentActions } from './document-actions.ts'
import './form/compact-form.css'
import { FormInput } from './form/form-input.tsx'
import { defaultDocumentNode, structure } from './structure.ts'

const translations = internationalizedArray({
  languages: async (client) =>
    (await client.fetch<LanguagesQueryResult>(languagesQuery)).map(({ code, title }) => ({
      id: code,
      title: title ?? code,
    })),
  fieldTypes: translatedTypes,
  languageDisplay: 'titleOnly',
  // TranslatedInput adds languages, and shows few of them at a time.
  buttonLocations: [],
  // With either of these the plugin writes to a document that is only being looked at, which makes a draft.
  defaultLanguages: [],
  restoreOrder: false,
})

const plainerWords = defineLocaleResourceBundle({
  locale: 'en-US',
  namespace: 'validation',
  resources: {
    'object.reference-not-published':
      'This is not published yet. Publish the funnel, under its screens, and both go live together.',
  },
})

export const contentPlugin = definePlugin({
  name: 'content',
  plugins: [structureTool({ title: 'Content', structure, defaultDocumentNode }), translations],
  i18n: { bundles: [plainerWords] },
  form: { components: { input: FormInput }, arrays: { collapseItems: { limit: 12 } } },
  document: {
    actions: documentActions,
    newDocumentOptions: (options) =>
      options.filter(({ templateId }) => ![...singletonTypes, 'interfaceStrings'].includes(templateId)),
  },
})
