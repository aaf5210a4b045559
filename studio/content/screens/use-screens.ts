import type { ContentDocument } from '#core/publishing/drafts.ts'
import { useFunnelDocuments } from '../../kit/use-funnel-documents.ts'
import { screensOf, type Screens } from './screens.ts'

/** Each funnel's array of documents is its own, so the list and the form's pickers share one reading. */
const known = new WeakMap<ContentDocument[], Screens | null>()

function screensIn(documents: ContentDocument[], funnelId: string): Screens | null {
  if (!known.has(documents)) known.set(documents, screensOf(documents, funnelId) ?? null)
  return known.get(documents) ?? null
}

/** Undefined while loading, and null when there is no such funnel. */
export function useScreens(funnelId: string | undefined): Screens | null | undefined {
  const documents = useFunnelDocuments(funnelId)
  return funnelId && documents ? screensIn(documents, funnelId) : undefined
}
