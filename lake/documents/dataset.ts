import { isPublishedId } from '../ids.ts'
import type { Change, StoredDocument } from '../types.ts'
import { createReferenceIndex } from './references.ts'

export type Dataset = ReturnType<typeof createDataset>

/** The committed documents, in memory. They are never changed in place, so they can be shared freely. */
export function createDataset(initial: StoredDocument[]) {
  const documents = new Map<string, StoredDocument>()
  const references = createReferenceIndex()

  function apply(change: Omit<Change, 'mutations'>) {
    if (change.after) documents.set(change.id, change.after)
    else documents.delete(change.id)
    references.update(change)
  }
  for (const after of initial) apply({ id: after._id, before: undefined, after })

  return {
    apply,
    get: (id: string) => documents.get(id),
    all: () => [...documents.values()],
    referrersOf: references.referrersOf,
    isUsedByPublished: (id: string) => references.referrersOf(id).some(isPublishedId),
  }
}
