import { defineConfig } from 'sanity'
import { internationalizedArray } from 'sanity-plugin-internationalized-array'
import { translatedTypes } from './fields/translated.ts'
import { schemaTypes } from './schema-types.ts'

/** The schema with none of the Studio around it, from which the types in `generated/` are made. */
export default defineConfig({
  projectId: 'local',
  dataset: 'production',
  plugins: [
    internationalizedArray({ languages: [{ id: 'en', title: 'English' }], fieldTypes: translatedTypes }),
  ],
  schema: { types: schemaTypes },
})
