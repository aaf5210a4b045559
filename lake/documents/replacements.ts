import { parseInput } from '../errors.ts'
import type { NewDocument } from '../types.ts'
import type { Operation } from './mutations.ts'
import { documentSchema } from './staging.ts'

export interface Replacement {
  id: string
  /** The one that is stored now. Without it, the document must be new. */
  revision: string | undefined
  /** Without it, the document is deleted. */
  document: NewDocument | undefined
}

export function prepareReplacement({ id, revision, document }: Replacement): Operation {
  const parsed = document && parseInput(documentSchema, { ...document, _id: id }, id)
  return (staging) => {
    if (revision) staging.require(id, revision)
    if (!parsed) staging.delete(id)
    else if (revision) staging.put(parsed)
    else staging.create(parsed)
  }
}
