import { isFields } from '../content/raw.ts'
import type { ContentDocument } from './drafts.ts'

export type DocumentsById = ReadonlyMap<string, ContentDocument>

export const byId = (documents: ContentDocument[]): Map<string, ContentDocument> =>
  new Map(documents.map((document) => [document._id, document]))

/** Works a value out once for a stored document, which never changes. One with no `_rev` may be edited in place. */
export function oncePerRevision<Value>(compute: (document: ContentDocument) => Value) {
  const known = new WeakMap<ContentDocument, Value>()
  return (document: ContentDocument): Value => {
    const value = known.get(document) ?? compute(document)
    if (document._rev) known.set(document, value)
    return value
  }
}

function collectReferences(value: object, found: Set<string>): Set<string> {
  if ('_ref' in value && typeof value._ref === 'string') found.add(value._ref)
  for (const child of Object.values(value))
    if (typeof child === 'object' && child) collectReferences(child, found)
  return found
}

export const referencesOf = oncePerRevision((document) => [...collectReferences(document, new Set())])

/** The document, then all that it refers to, however indirectly: the nearest first, and in the order written. */
export function reachedFrom(id: string, documents: DocumentsById): ContentDocument[] {
  const ids = new Set([id])
  const reached: ContentDocument[] = []
  for (const each of ids) {
    const document = documents.get(each)
    if (!document) continue
    reached.push(document)
    for (const target of referencesOf(document)) ids.add(target)
  }
  return reached
}

/** The Studio refers weakly to a document that is still a draft, and marks the reference to be made strong. */
export function withStrongReferences<Value>(value: Value, exists: (id: string) => boolean): Value {
  if (Array.isArray(value)) return value.map((item: unknown) => withStrongReferences(item, exists)) as Value
  if (!isFields(value)) return value
  const { _strengthenOnPublish: mark, _weak, ...strong } = value
  if (isFields(mark) && exists(String(value._ref)))
    return (mark.weak ? { ...strong, _weak } : strong) as Value
  return Object.fromEntries(
    Object.entries(value).map(([name, child]) => [name, withStrongReferences(child, exists)]),
  ) as Value
}
