import { cleanString, objectsIn, type Fields } from '../content/raw.ts'
import { leadsSomewhere, parsePath, valueAt, withValueAt } from '../patches/field-path.ts'
import { itemTypes } from '../patches/new-patch.ts'
import type { ContentDocument } from '../publishing/drafts.ts'
import { storedValueOf } from './markup.ts'
import type { Translatable } from './text.ts'

export interface Edit {
  text: Translatable
  /** Empty removes the translation. */
  target: string
}

function withEdit(document: Fields, { text, target }: Edit, language: string): Fields {
  const path = parsePath(text.place.path)
  if (!path) throw new Error(`${text.key} cannot be written.`)
  const entry = text.newEntry &&
    !leadsSomewhere(document, path) && { _type: 'interfaceString', ...text.newEntry }
  const holder = entry ? { ...document, entries: [...objectsIn(document.entries), entry] } : document
  const items = objectsIn(valueAt(holder, path))
  const isOwn = (item: Fields) => cleanString(item.language) === language
  const old = items.find(isOwn)
  const others = items.filter((item) => !isOwn(item))
  if (!target) return withValueAt(holder, path, others)
  const item = {
    _type: items[0]?._type ?? itemTypes[text.kind],
    _key: others.some(({ _key }) => _key === language) ? `${language}-${items.length}` : language,
    ...old,
    language,
    value: storedValueOf(target, text.kind),
  }
  return withValueAt(holder, path, others.toSpliced(old ? items.indexOf(old) : others.length, 0, item))
}

/** Copies of the documents that these edits change, with nothing else in them touched. */
export function applyEdits(
  documents: ReadonlyMap<string, ContentDocument>,
  edits: Edit[],
  language: string,
): ContentDocument[] {
  const changed = new Map<string, ContentDocument>()
  for (const edit of edits) {
    const id = edit.text.place.documentId
    const document = changed.get(id) ?? documents.get(id)
    if (document) changed.set(id, { ...withEdit(document, edit, language), _id: id, _type: document._type })
  }
  return [...changed.values()]
}
