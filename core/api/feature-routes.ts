import { z } from 'zod'
import type { Routes } from './route.ts'

const key = z.string().regex(/^[\w-]{1,100}$/)
const inGrowthBooksFormat = {
  access: 'public',
  keyless: true,
  output: z.object({ features: z.record(z.string(), z.unknown()) }),
  answers: 'application/json',
} as const

export const featureRoutes = {
  'GET /features/:key': {
    summary: 'The running experiments as features in GrowthBook’s format. The site’s key is `gb`.',
    ...inGrowthBooksFormat,
    input: z.object({ key }),
  },
  'POST /eval/:key': {
    summary: 'GrowthBook’s remote evaluation of those features. What it forces changes no page and no price.',
    ...inGrowthBooksFormat,
    input: z.object({
      key,
      attributes: z.record(z.string(), z.unknown()).default({}),
      forcedVariations: z.record(z.string(), z.int()).optional(),
      forcedFeatures: z.array(z.tuple([z.string(), z.unknown()])).optional(),
      url: z.string().max(2000).optional(),
    }),
  },
} satisfies Routes
