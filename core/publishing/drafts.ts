import { compileOneFunnel } from '../compile/compile-content.ts'
import { surroundingsOf } from '../compile/surroundings.ts'
import { isFields, type Fields } from '../content/raw.ts'
import type { FunnelOutcome } from '../model/compiled.ts'

export type ContentDocument = Fields & { _id: string; _type: string }

const draftPrefix = 'drafts.'
export const isDraftId = (id: string): boolean => id.startsWith(draftPrefix)
export const draftIdOf = (id: string): string => draftPrefix + id
export const publishedIdOf = (id: string): string => (isDraftId(id) ? id.slice(draftPrefix.length) : id)

export const isContentDocument = (value: unknown): value is ContentDocument =>
  isFields(value) && typeof value._id === 'string' && typeof value._type === 'string'

export const withoutDrafts = (documents: unknown[]): ContentDocument[] =>
  documents.filter(isContentDocument).filter(({ _id }) => !isDraftId(_id))

/** The documents as they would stand if their drafts were published: all of them, or those that `isChosen`. */
export function withDrafts(documents: unknown[], isChosen = (_id: string) => true): ContentDocument[] {
  const all = documents.filter(isContentDocument)
  const byId = new Map(withoutDrafts(all).map((each) => [each._id, each]))
  for (const draft of all) {
    const _id = publishedIdOf(draft._id)
    if (!isDraftId(draft._id) || !isChosen(_id)) continue
    // The age of a funnel decides who keeps a contested address, and publishing does not change it.
    byId.set(_id, { ...draft, _id, _createdAt: byId.get(_id)?._createdAt ?? draft._createdAt })
  }
  return [...byId.values()]
}

/**
 * Compiles and checks one funnel with every draft laid over its document. Unlike a version, the result has
 * `compiled` in spite of errors: what is missing reads as empty. Undefined when there is no such funnel.
 */
export function compileDraftFunnel(documents: unknown[], documentId: string): FunnelOutcome | undefined {
  const surroundings = surroundingsOf(withDrafts(documents))
  const funnel = surroundings.library.ofType('funnel').find(({ id }) => id === documentId)
  return funnel && compileOneFunnel(funnel, surroundings, true)
}
