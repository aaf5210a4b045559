import { z } from 'zod'

/** Which funnel version a visitor is on. It selects prices. */
export const visit = z.object({
  visitor_id: z.string().min(1).max(100),
  funnel: z.string().min(1).max(100),
  version: z.string().min(1).max(100),
  language: z.string().min(2).max(20),
  /** The landing variant that the visit began on. */
  landing: z.string().max(100).optional(),
})

export type Visit = z.infer<typeof visit>

/** Without `visit` the server goes by `funnel_link`, and then by the host's default funnel. */
export const funnelLocator = z.object({
  visit: visit.optional(),
  funnel_link: z.string().max(2000).optional(),
})

export type FunnelLocator = z.infer<typeof funnelLocator>
