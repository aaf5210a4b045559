import { defineConfig } from 'drizzle-kit'

export default defineConfig({
  dialect: 'postgresql',
  casing: 'snake_case',
  schema: ['./server/**/tables.ts', './lake/**/tables.ts'],
  out: './server/database/migrations',
})
