import type { SanityClient } from 'sanity'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { asDraft } from '../screens/change-funnel.ts'

/** All or none. */
export const createDrafts = (client: SanityClient, documents: ContentDocument[]) =>
  client.mutate(
    documents.map((document) => ({ create: asDraft(document) })),
    { returnDocuments: false },
  )
