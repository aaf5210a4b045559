import { randomUUID } from 'node:crypto'
import type { Mutation } from '@sanity/client'
import pLimit from 'p-limit'
import type { StaffMember } from '#core/api/staff-routes.ts'
import { systemAuthor, type ContentStore } from './content-store.ts'
import { downloadAssets } from './hosted-assets.ts'
import { longestRequestMs, sanityClient, unavailable, write } from './sanity-client.ts'
import type { SanitySettings } from './settings.ts'
import { writeInParts } from './write-in-parts.ts'

/** Sanity sees one token behind all our writes. A transaction's id becomes the revision, and so can mark the program's own. */
const systemPrefix = 'system-'
const prefixFor = (author: StaffMember | undefined) => (author ? 'staff-' : systemPrefix)

/** A dataset at Sanity. It knows nothing of our roles, so whoever writes for a member checks theirs first. */
export function hostedContentStore(settings: SanitySettings, closing: AbortSignal): ContentStore {
  const client = sanityClient(settings)
  // No query runs between the parts of a large write, so half of one is never compiled.
  const inTurn = pLimit(1)

  const commit = (mutations: object[], transactionId: string) =>
    write(() =>
      client.mutate(mutations as Mutation[], {
        transactionId,
        visibility: 'sync',
        returnDocuments: false,
        returnFirst: false,
      }),
    )

  return {
    query: (groq, params = {}, perspective = 'published') =>
      inTurn(() =>
        client.fetch(groq, params, { perspective, signal: closing }).catch((error: unknown) => {
          throw unavailable(error)
        }),
      ),
    mutate: (mutations, author) => commit(mutations, prefixFor(author) + randomUUID()),
    writeDocuments: (writes, author) =>
      inTurn(() => writeInParts(writes, commit, { idPrefix: prefixFor(author) })),
    authors: async (revisions) =>
      new Map(revisions.filter((each) => each.startsWith(systemPrefix)).map((each) => [each, systemAuthor])),
    upload: (kind, bytes, filename) =>
      write(() => client.assets.upload(kind, Buffer.from(bytes), { filename, timeout: longestRequestMs })),
    assets: (assetIds) => downloadAssets(settings, assetIds, closing),
  }
}
