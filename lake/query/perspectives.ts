import { isDraftId, isPublishedId, publishedIdOf } from '../ids.ts'
import type { Perspective, StoredDocument } from '../types.ts'

export interface View {
  /** In the order of their ids, as Sanity gives them. */
  documents: StoredDocument[]
  byId: Map<string, StoredDocument>
}

/** Kept, since every write builds the view again, and what is known of a document goes by its identity. */
const previewed = new WeakMap<StoredDocument, StoredDocument>()

function asPreviewed(document: StoredDocument): StoredDocument {
  const shown = previewed.get(document) ?? {
    ...document,
    _id: publishedIdOf(document._id),
    _originalId: document._id,
  }
  previewed.set(document, shown)
  return shown
}

function select(all: StoredDocument[], perspective: Perspective): StoredDocument[] {
  if (perspective === 'raw') return all
  const published = all.filter(({ _id }) => isPublishedId(_id))
  if (perspective === 'published') return published
  return [...published, ...all.filter(({ _id }) => isDraftId(_id))].map(asPreviewed)
}

export function buildView(all: StoredDocument[], perspective: Perspective): View {
  const byId = new Map(select(all, perspective).map((document) => [document._id, document]))
  return { byId, documents: [...byId.values()].sort((a, b) => (a._id < b._id ? -1 : 1)) }
}
