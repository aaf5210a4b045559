import { isArraySchemaType, isObjectSchemaType, type ObjectSchemaType, type SchemaType } from 'sanity'
import { hasAsset } from '#core/content/assets.ts'
import type { Entry } from '#core/content/entry.ts'
import { fallbackChain, firstIn } from '#core/content/languages.ts'
import type { Library } from '#core/content/library.ts'
import { holdsValue, type ValueKind } from '#core/patches/patch.ts'

/** Something in a document that one funnel can have its own way. */
export interface Patchable {
  path: string
  label: string
  /** Absent for an item of a list, which can only be left out. Its own fields follow it. */
  kind?: ValueKind
  inherited?: unknown
  isEmpty?: boolean
  canBeLeftOut: boolean
}

const kindsByType: Record<string, ValueKind | undefined> = {
  internationalizedArrayString: 'line',
  internationalizedArrayText: 'text',
  internationalizedArrayCopy: 'copy',
  internationalizedArrayLongText: 'longText',
  picture: 'picture',
}

function kindOf(name: string, type: SchemaType): ValueKind | undefined {
  if (type.jsonType === 'number' && /price$/i.test(name)) return 'number'
  return name === 'emoji' ? 'word' : kindsByType[type.name]
}

/** Taking one of these away would break a test's scoring. */
const fixedLists = ['steps', 'categories', 'classification', 'levels']

function inList(entry: Entry, field: string, members: SchemaType[]): Patchable[] {
  return entry.list(field).flatMap((item, index) => {
    const member = members.find(({ name }) => name === item.type)
    if (!item.has('_key') || !isObjectSchemaType(member) || item.has('_ref')) return []
    const canBeLeftOut = !fixedLists.includes(field) && item.document.type !== 'test'
    const label =
      field === 'sections' ? `Section ${index + 1}: ${member.title}` : `${member.title} ${index + 1}`
    const row = { path: item.path, label, canBeLeftOut }
    if (member.name === 'picture')
      return { ...row, kind: 'picture', inherited: item.fields, isEmpty: !hasAsset(item) }
    return [row, ...patchablesOf(item, member)]
  })
}

/** Every text, picture and price, in the order of the document's form. */
export function patchablesOf(
  entry: Entry,
  { fields }: Pick<ObjectSchemaType, 'fields'>,
  prefix = '',
): Patchable[] {
  return fields.flatMap(({ name, type }): Patchable[] => {
    const kind = kindOf(name, type)
    const label = prefix + (type.title ?? name)
    if (kind) {
      const isEmpty = !holdsValue(entry, kind, name)
      // A field that the form hides is never read, and a price alone makes no trial.
      if (isEmpty && (type.hidden || kind === 'number')) return []
      // Only a required text starts with a value.
      const isRequired = type.initialValue !== undefined
      const canBeLeftOut = !isEmpty && !isRequired && kind !== 'number'
      return [{ path: entry.pathTo(name), label, kind, inherited: entry.fields[name], isEmpty, canBeLeftOut }]
    }
    if (isArraySchemaType(type)) return inList(entry, name, type.of)
    const isGroup = isObjectSchemaType(type) && !('to' in type)
    return isGroup ? patchablesOf(entry.object(name), type, `${label}: `) : []
  })
}

export const textIn = (entry: Entry, field: string, language: string): string | undefined => {
  const wordings = entry.wordings(field)
  return (firstIn(wordings, fallbackChain(language, 'en')) ?? [...wordings.values()][0])?.plain
}

/** What a clone can change in its parent's own document. Its form has the rest. */
export function funnelPatchables(
  funnel: Entry,
  type: Pick<ObjectSchemaType, 'fields'>,
  library: Library,
  language: string,
): Patchable[] {
  const fields = type.fields.filter(({ name }) =>
    ['welcomeScreen', 'checkout', 'landingVariants'].includes(name),
  )
  const offers = funnel.list('offers').flatMap((reference) => {
    const offer = library.target(reference)
    return offer
      ? { path: reference.path, label: `Offer: ${textIn(offer, 'name', language)}`, canBeLeftOut: true }
      : []
  })
  const discountPage = funnel.object('discountPage').has('_ref')
    ? [{ path: 'discountPage', label: 'Discount page', canBeLeftOut: true }]
    : []
  const isInList = ({ path }: Patchable) => path.includes('[')
  const own = patchablesOf(funnel, { fields })
  return [...own.filter((each) => !isInList(each)), ...own.filter(isInList), ...discountPage, ...offers]
}
