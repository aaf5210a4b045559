import { z } from 'zod'
import { contentStatus } from './content-routes.ts'
import type { Routes } from './route.ts'

const word = z.string().trim().min(1).max(100)
const mostPrices = 500

const pricing = z.discriminatedUnion('from', [
  z.object({ from: z.literal('region') }),
  z.object({ from: z.literal('parent') }),
  z.object({
    from: z.literal('list'),
    amounts: z
      .record(z.string().max(200), z.number().min(0))
      .refine((amounts) => Object.keys(amounts).length <= mostPrices, `Give at most ${mostPrices} prices.`),
  }),
])

export const cloneRoutes = {
  'POST /admin/clones': {
    summary: 'Clone a published funnel for a region, as a draft or published. A refusal changes nothing.',
    access: 'staff',
    right: 'prices',
    keyless: true,
    input: z.object({
      funnel: word,
      id: word,
      region: word,
      title: z.string().max(200).optional(),
      independent: z.boolean().default(false),
      takes_over_link: z.boolean().default(false),
      publish: z.boolean().default(false),
      pricing: pricing.optional(),
    }),
    output: z.object({
      id: z.string(),
      document_id: z.string(),
      currency: z.string(),
      published: z.boolean(),
      url: z.string(),
      problems: contentStatus.shape.site.shape.problems,
    }),
  },
} satisfies Routes
