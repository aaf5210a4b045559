import { Entry } from '../content/entry.ts'
import { objectsIn, type Fields } from '../content/raw.ts'
import { parsePath } from './field-path.ts'

/** By the first field of a path, since a patch does not say what kind of document its target is. */
const tariffFields = ['introPrice', 'fullPrice', 'interval', 'period', 'trial', 'renewal', 'discounted']
const offerFields = ['price', 'currencyCode', 'type', 'offerId']
const priceFields = new Set([...tariffFields, ...offerFields, 'tariffs', 'tariffSets', 'region'])

export function affectsPrice(patch: Fields): boolean {
  const entry = new Entry(patch)
  const path = parsePath(entry.string('path') ?? '')
  if (!path || entry.type === 'stepPatch') return false
  const isBadge = path[0] === 'tariffs' && path.length === 3 && path[2] === 'badge'
  return priceFields.has(path[0]) && !isBadge
}

/** The stored patches of a funnel document that can change what a visitor pays, in their order. */
export const pricePatchesOf = (funnel: unknown): Fields[] =>
  objectsIn(new Entry(funnel).fields.patches).filter(affectsPrice)
