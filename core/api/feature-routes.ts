import { z } from 'zod'
import type { Routes } from './route.ts'

export const featureRoutes = {
  'GET /features/:key': {
    summary: 'Feature definitions in GrowthBook’s format. The site’s key is `gb`. None can be defined yet.',
    access: 'public',
    keyless: true,
    input: z.object({ key: z.string().regex(/^[\w-]{1,100}$/) }),
    output: z.object({ features: z.record(z.string(), z.unknown()) }),
    answers: 'application/json',
  },
} satisfies Routes
