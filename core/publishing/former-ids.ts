import type { Fields } from '../content/raw.ts'

/** Ads go on linking to a funnel's old address, so it is kept as a redirect. Undefined when it has not changed. */
export function formerIdsAfter(
  published: Fields | null | undefined,
  draft: Fields | null,
): unknown[] | undefined {
  if (!published?.funnelId || !draft || draft.funnelId === published.funnelId) return undefined
  const known: unknown[] = Array.isArray(draft.formerIds) ? draft.formerIds : []
  return [...new Set([...known, published.funnelId])].filter((id) => id !== draft.funnelId)
}
