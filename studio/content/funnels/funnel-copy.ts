import { stepDocumentTypes } from '#core/content/document-types.ts'
import { isFields } from '#core/content/raw.ts'
import { idIn } from '#core/patches/apply-step.ts'
import { withDrafts, type ContentDocument } from '#core/publishing/drafts.ts'
import { byId, reachedFrom, referencesOf } from '#core/publishing/references.ts'
import { newId } from '#schemas/fields/new-id.ts'
import { newDocumentId } from '../references.ts'

const screenTypes = [...stepDocumentTypes, 'test', 'paywall']
const priceTypes = ['tariffSet', 'tariff']

export interface FunnelNames {
  _id: string
  title: string
  funnelId: string
}

/** What a duplicate would get copies of, and what it would share. A clone's inheritance is neither. */
export function partsToCopy(documents: ContentDocument[], funnelId: string, withPrices: boolean) {
  const current = byId(withDrafts(documents))
  const funnel = current.get(funnelId)
  if (!funnel) throw new Error('This funnel has been deleted.')
  const inherited = new Set(reachedFrom(idIn(funnel.basedOn) ?? '', current))
  const types = withPrices ? [...screenTypes, ...priceTypes] : screenTypes
  const copied = new Set([funnel])
  const shared = new Set<ContentDocument>()
  for (const holder of copied) {
    for (const part of referencesOf(holder).flatMap((id) => current.get(id) ?? []))
      (types.includes(part._type) && !inherited.has(part) ? copied : shared).add(part)
  }
  return { funnel, copied: [...copied].slice(1), shared: [...shared] }
}

function redirected(value: unknown, copies: Map<string, { _id: string; _type: string }>): unknown {
  if (Array.isArray(value)) return value.map((item) => redirected(item, copies))
  if (!isFields(value)) return value
  const copy = copies.get(idIn(value) ?? '')
  if (!copy)
    return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, redirected(child, copies)]))
  const isAlwaysWeak = value._weak === true && !value._strengthenOnPublish
  return {
    ...value,
    _ref: copy._id,
    _weak: true,
    ...(!isAlwaysWeak && { _strengthenOnPublish: { type: copy._type } }),
  }
}

/**
 * The funnel's copy, and then its parts', which refer to one another. Steps and answers keep their ids,
 * which only need to differ within a funnel, so conditions and placeholders work as they did.
 */
export function copyOfFunnel(
  documents: ContentDocument[],
  funnelId: string,
  names: FunnelNames,
  withPrices: boolean,
): ContentDocument[] {
  const { funnel, copied } = partsToCopy(documents, funnelId, withPrices)
  const copies = new Map(copied.map(({ _id, _type }) => [_id, { _id: newDocumentId(_type), _type }]))
  const { formerIds: _addresses, takesOverLink: _link, ...fields } = funnel
  const parts = copied.map((part) => ({
    ...part,
    ...copies.get(part._id),
    ...(typeof part.title === 'string' && { title: `${part.title} (${names.title})` }),
    ...(part._type === 'test' && { id: newId('test') }),
  }))
  return redirected([{ ...fields, ...names }, ...parts], copies) as ContentDocument[]
}
