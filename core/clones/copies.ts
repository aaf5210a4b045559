import { remember } from '../content/entry.ts'
import { isFields, type Fields } from '../content/raw.ts'
import { funnelPartTypes } from '../patches/apply-field.ts'
import type { Resolved } from '../patches/resolve.ts'

/** A new, unused `_id` for a document of this type. */
export type IdMaker = (type: string) => string

export const reference = (id: string) => ({ _type: 'reference', _ref: id })

/** Without the store's own fields, such as its revision. */
export const copyOf = (fields: Fields, _id: string): Fields => ({
  ...Object.fromEntries(Object.entries(fields).filter(([name]) => !name.startsWith('_'))),
  _id,
  _type: fields._type,
})

/**
 * The funnel as its visitors get it, with a copy of every step, page, test, review, offer and tariff.
 * Only regions, languages and picture files stay shared. The funnel comes last.
 */
export function independentCopy({ funnel, library }: Resolved, newId: IdMaker): Fields[] {
  const ids = new Map<string, string>()
  function rewritten(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(rewritten)
    if (!isFields(value)) return value
    const target = typeof value._ref === 'string' ? library.byId(value._ref) : undefined
    if (!target || !funnelPartTypes.includes(target.type))
      return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, rewritten(each)]))
    const id = remember(ids, target.id, () => newId(target.type))
    return { ...(value._key !== undefined && { _key: value._key }), ...reference(id) }
  }

  const { basedOn: _parent, patches: _patches, takesOverLink: _link, ...own } = funnel.fields
  const copied = rewritten(own) as Fields
  const parts: Fields[] = []
  // The map grows as the parts' own references are met.
  for (const [originalId, id] of ids) {
    const part = copyOf(rewritten(library.byId(originalId)?.fields) as Fields, id)
    if (typeof part.title === 'string') part.title = `${part.title} (${funnel.string('funnelId')})`
    // Reports name a test by this id, and the two tests are now free to differ.
    if (part._type === 'test') part.id = id.slice(-64).replace(/^[_-]+/, '')
    parts.push(part)
  }
  return [...parts, copied]
}
