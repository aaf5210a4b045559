import { useSyncExternalStore } from 'react'
import { useClient } from 'sanity'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { apiVersion } from '../content/api-version.ts'
import { liveDocumentsOf } from './live-documents.ts'

/**
 * A funnel and all it refers to, however indirectly, with the site's documents and the other funnels' own.
 * Drafts and published documents both, live. `funnelId` is its `_id`. Undefined while they load.
 */
export function useFunnelDocuments(funnelId: string | undefined): ContentDocument[] | undefined {
  const live = liveDocumentsOf(useClient({ apiVersion }))
  return useSyncExternalStore(live.subscribe, () => (funnelId ? live.ofFunnel(funnelId) : undefined))
}

/** The site's documents and every funnel's own, in the same way. */
export function useSiteDocuments(): ContentDocument[] | undefined {
  const live = liveDocumentsOf(useClient({ apiVersion }))
  return useSyncExternalStore(live.subscribe, () => live.ofSite())
}
