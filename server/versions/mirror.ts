import type { ContentDocument } from '#core/publishing/drafts.ts'
import type { ContentStore } from '../content-store/content-store.ts'

interface Reading {
  listed: Pick<ContentDocument, '_id' | '_type' | '_rev'>[]
  documents: ContentDocument[]
}

/** One query, so that the list and the documents are of the same instant. */
const reading = (selection: string) => `{ "listed": *{ _id, _type, _rev }, "documents": ${selection} }`
/** Beyond this, picking by id is slower than reading everything. */
const mostToPick = 200
const mostTries = 5

const isContent = ({ _id, _type }: Reading['listed'][number]) =>
  !/^(versions|_)\./.test(_id) && !/^(sanity|system)\./.test(_type)

/**
 * The store's documents, drafts included, as they stand after the call. Only those whose revision has changed
 * are read, and an unchanged one is the same object as before: do not change it.
 */
export function mirrorOf(store: Pick<ContentStore, 'query'>): () => Promise<ContentDocument[]> {
  let known = new Map<string, ContentDocument>()
  let current: Promise<unknown> = Promise.resolve()
  let next: Promise<ContentDocument[]> | undefined

  async function catchUp(): Promise<ContentDocument[]> {
    next = undefined
    let ids: string[] = []
    for (let tries = 1; ; tries++) {
      const readsAll = known.size === 0 || ids.length > mostToPick || tries >= mostTries
      const selection = readsAll ? '*' : ids.length > 0 ? '*[_id in $ids]' : '[]'
      const { listed, documents } = await store.query<Reading>(
        reading(selection),
        readsAll ? {} : { ids },
        'raw',
      )
      for (const document of documents)
        if (known.get(document._id)?._rev !== document._rev) known.set(document._id, document)
      const wanted = listed.filter(isContent)
      ids = wanted.filter(({ _id, _rev }) => known.get(_id)?._rev !== _rev).map(({ _id }) => _id)
      if (ids.length > 0 && !readsAll) continue
      const all = wanted.flatMap(({ _id }) => known.get(_id) ?? [])
      known = new Map(all.map((document) => [document._id, document]))
      return all
    }
  }

  return () => {
    if (!next) current = next = current.then(catchUp, catchUp)
    return next
  }
}
