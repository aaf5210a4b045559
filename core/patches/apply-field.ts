import { stepDocumentTypes } from '../content/document-types.ts'
import { cleanString, isFields, objectsIn, type Fields } from '../content/raw.ts'
import { itemPath, keyOf, valueAt, withValueAt, type Segment } from './field-path.ts'
import { spotOf, type Origins } from './origins.ts'
import { isTextKind, type FieldPatch } from './patch.ts'

/** What belongs to a funnel. Regions, languages and the site's documents are the same for every funnel. */
export const funnelPartTypes = [
  ...stepDocumentTypes,
  'test',
  'paywall',
  'review',
  'offer',
  'tariffSet',
  'tariff',
]

/** A copy of the document with the patch's value in it. */
export function applyField(
  document: Fields,
  path: [string, ...Segment[]],
  patch: FieldPatch,
  origins: Origins,
): Fields {
  const { source, value } = patch
  const id = cleanString(document._id) ?? ''
  if (patch.isRemoved) {
    origins.note(id, patch.path, spotOf(source), 'field')
    return withValueAt(document, path, undefined)
  }
  if (!value) return document
  const written = source.fields[value.field]
  if (!isTextKind(value.kind)) {
    origins.note(id, patch.path, spotOf(source, value.field))
    const item = path.at(-1)
    return withValueAt(
      document,
      path,
      isFields(item) && isFields(written) ? { ...written, ...item } : written,
    )
  }

  const languages = source.wordings(value.field)
  const isOverridden = (item: Fields) => languages.has(cleanString(item.language) ?? '')
  const own = objectsIn(written).filter(isOverridden)
  origins.note(id, patch.path, spotOf(source, value.field), 'field')
  for (const key of own.flatMap((item) => keyOf(item) ?? []))
    origins.note(id, itemPath(patch.path, key), spotOf(source, itemPath(value.field, key)))
  const kept = objectsIn(valueAt(document, path)).filter((item) => !isOverridden(item))
  return withValueAt(document, path, [...kept, ...own])
}
