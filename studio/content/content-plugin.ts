import { definePlugin } from 'sanity'
import { internationalizedArray } from 'sanity-plugin-internationalized-array'
import { structureTool } from 'sanity/structure'
import { translatedTypes } from '#schemas/fields/translated.ts'
import { languagesQuery } from '#schemas/queries.ts'

export const contentPlugin = definePlugin({
  name: 'content',
  plugins: [
    structureTool(),
    internationalizedArray({
      languages: async (client) =>
        (await client.fetch<{ code: string; title: string }[]>(languagesQuery)).map(({ code, title }) => ({
          id: code,
          title,
        })),
      defaultLanguages: ['en'],
      fieldTypes: translatedTypes,
    }),
  ],
})
