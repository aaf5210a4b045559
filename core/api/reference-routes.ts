import { z } from 'zod'
import type { Routes } from './route.ts'

const document = { access: 'public', keyless: true, input: z.object({}), output: z.unknown() } as const

export const referenceRoutes = {
  'GET /openapi.json': {
    ...document,
    summary: 'This API as an OpenAPI 3.1 document.',
    answers: 'application/json',
  },
  'GET /reference': { ...document, summary: 'This API as a page to read.', answers: 'text/html' },
} satisfies Routes
