import { LakeError } from '#lake/errors.ts'
import type { Lake } from '#lake/lake.ts'
import { StoreRefusal, type ContentStore } from '#server/content-store/content-store.ts'

function asRefusal(error: unknown): never {
  throw error instanceof LakeError ? new StoreRefusal(error.status, error.message) : error
}

/** The embedded store, as the server's domains see any store. */
export const embeddedContentStore = (lake: Lake): ContentStore => ({
  query: (groq, params, perspective) => lake.query(groq, params, { perspective }),
  mutate: (mutations, author) => lake.mutate(mutations, { author }).catch(asRefusal),
  async writeDocuments(writes, author) {
    const replacements = writes.map(({ id, before, after }) => ({
      id,
      revision: before && String(before._rev),
      document: after,
    }))
    await lake.replace(replacements, { author }).catch(asRefusal)
  },
  authors: lake.authorsOf,
  upload: (kind, bytes, filename) => lake.uploadAsset(kind, bytes, { filename }).catch(asRefusal),
  async assets(ids) {
    const found = [...(await lake.readAssets(ids))]
    return new Map(found.map(([id, { bytes, mimeType }]) => [id, { bytes, contentType: mimeType }]))
  },
})
