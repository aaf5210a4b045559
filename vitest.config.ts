import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{core,schemas,studio,lake,server,web,scripts,tests}/**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', 'web/.next/**'],
    globalSetup: ['tests/support/database-template.ts'],
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
