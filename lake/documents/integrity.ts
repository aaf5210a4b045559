import { invalid, LakeError, tooLarge } from '../errors.ts'
import { isDeeperThan } from '../json.ts'
import { limits, megabyte } from '../limits.ts'
import type { StoredDocument } from '../types.ts'
import { strongReferences } from './references.ts'
import type { Staging } from './staging.ts'

export function checkDocument(document: StoredDocument): void {
  if (isDeeperThan(document, limits.documentDepth)) {
    throw invalid(`Document "${document._id}" is nested more than ${limits.documentDepth} levels deep.`)
  }
  if (Buffer.byteLength(JSON.stringify(document)) > limits.documentBytes) {
    throw tooLarge(`Document "${document._id}" is larger than ${limits.documentBytes / megabyte} MB.`)
  }
}

/** The Studio reads `items` to explain the refusal in its own words. */
function conflict(description: string, error: object): LakeError {
  return new LakeError(409, 'mutationError', description, { items: [{ error: { description, ...error } }] })
}

/** Judges the state that the whole transaction leaves, so the order of its operations does not matter. */
export function checkReferences(staging: Staging, referrersOf: (id: string) => string[]): void {
  for (const { id, after } of staging.changes()) {
    const missing = [...strongReferences(after)].find((target) => !staging.get(target))
    if (missing !== undefined) {
      throw conflict(`Document "${id}" references non-existent document "${missing}".`, {
        type: 'documentReferenceDoesNotExistError',
        id,
        referenceID: missing,
      })
    }
    if (after) continue
    const referencingIDs = referrersOf(id).filter((other) => strongReferences(staging.get(other)).has(id))
    if (referencingIDs.length > 0) {
      throw conflict(
        `Document "${id}" cannot be deleted as there are references to it from "${referencingIDs[0]}".`,
        {
          type: 'documentHasExistingReferencesError',
          id,
          referencingIDs,
        },
      )
    }
  }
}
