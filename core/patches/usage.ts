import type { Entry } from '../content/entry.ts'
import type { Library } from '../content/library.ts'
import { isFields } from '../content/raw.ts'
import { funnelPartTypes } from './apply-field.ts'
import { isInherited } from './inherit.ts'
import { resolveFunnel, type Resolved } from './resolve.ts'

function referencesIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(referencesIn)
  if (!isFields(value)) return []
  return typeof value._ref === 'string' ? [value._ref] : Object.values(value).flatMap(referencesIn)
}

const inVisitOrder = ['blocks', 'paywall', 'discountPage', 'offers', 'countryOffers']

/** What a resolved funnel refers to, in about the order of a visit. A patch alone is no use of its target. */
const usedBy = ({ fields }: Entry): string[] =>
  [...new Set([...inVisitOrder, ...Object.keys(fields).filter(isInherited)])].flatMap((field) =>
    referencesIn(fields[field]),
  )

/** The steps, pages, offers, tariffs and reviews of a funnel, as patched. */
export function partsOf({ funnel, library }: Pick<Resolved, 'funnel' | 'library'>): Entry[] {
  const ids = new Set(usedBy(funnel))
  const parts: Entry[] = []
  for (const id of ids) {
    const part = library.byId(id)
    if (!part || !funnelPartTypes.includes(part.type)) continue
    parts.push(part)
    for (const next of referencesIn(part.fields)) ids.add(next)
  }
  return parts
}

/** Those that use one of these documents directly, or inherit that use. The library needs only the funnels. */
export const funnelsUsing = (funnels: Entry[], library: Library, ids: string[]): Entry[] =>
  funnels.filter((stored) =>
    usedBy(resolveFunnel(stored, library, { isForEditing: true }).funnel).some((id) => ids.includes(id)),
  )
