import { defineConfig } from 'sanity'
import { schemaTypes } from '#schemas/schema-types.ts'
import { contentPlugin } from './content/content-plugin.ts'
import { Logo } from './logo.tsx'
import { embeddedStore } from './store/embedded-store.ts'

export default defineConfig({
  name: 'default',
  title: 'Funnelwright',
  icon: Logo,
  basePath: '/studio',
  ...embeddedStore(),
  plugins: [contentPlugin()],
  schema: { types: schemaTypes },
})
