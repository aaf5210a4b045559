import { error, type Finding } from '../checks/check.ts'
import type { Entry } from '../content/entry.ts'
import type { Library } from '../content/library.ts'
import { cleanString, isFields, objectsIn, type Fields } from '../content/raw.ts'
import { patchLimits } from './patch.ts'

const ownFields = ['title', 'funnelId', 'formerIds', 'basedOn', 'takesOverLink', 'patches']

/** False for what makes a funnel that funnel. No patch changes these either. */
export const isInherited = (field: string): boolean => !field.startsWith('_') && !ownFields.includes(field)

export interface Lineage {
  /** Its parent last. Empty for a funnel that is no clone. */
  ancestors: Entry[]
  /** Why its parent cannot be used. */
  fault?: Finding
}

export function lineageOf(funnel: Entry, library: Library): Lineage {
  const line = [funnel]
  const refuse = (reason: string) => ({
    ancestors: [],
    fault: error(funnel, 'basedOn', `${funnel.name} ${reason}.`),
  })
  for (let child = funnel; child.object('basedOn').has('_ref');) {
    const parent = library.target(child.object('basedOn'))
    if (parent?.type !== 'funnel')
      return refuse('is based on a funnel that is not published, or has been deleted')
    if (line.some(({ id }) => id === parent.id))
      return refuse(`inherits in a loop: ${parent.name} is based on itself, directly or through its clones`)
    if (line.length > patchLimits.ancestors)
      return refuse(`is a clone of a clone more than ${patchLimits.ancestors} times over, which is the limit`)
    line.unshift(parent)
    child = parent
  }
  return { ancestors: line.slice(0, -1) }
}

/** The Studio leaves empty lists and objects behind, and those count as not set. */
export function isSet(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0
  if (isFields(value)) return Object.entries(value).some(([name, each]) => name !== '_type' && isSet(each))
  return typeof value === 'string' ? cleanString(value) !== undefined : value != null
}

const groupedFields = ['tariffSets', 'checkout', 'welcomeScreen']

/** The paths of what a clone sets for itself, such as `region` and `tariffSets.main`. */
export const ownPathsOf = ({ fields }: Entry): string[] =>
  Object.entries(fields).flatMap(([field, value]) => {
    if (!isInherited(field) || !isSet(value)) return []
    if (!groupedFields.includes(field) || !isFields(value)) return [field]
    return Object.keys(value).flatMap((part) => (isSet(value[part]) ? `${field}.${part}` : []))
  })

/** Landing variants add up. One of the clone's replaces the parent's of the same id. */
export function joinedVariants(inherited: unknown, own: unknown): Fields[] {
  const ownIds = new Set(objectsIn(own).map(({ variantId }) => cleanString(variantId)))
  return [
    ...objectsIn(inherited).filter(({ variantId }) => !ownIds.has(cleanString(variantId))),
    ...objectsIn(own),
  ]
}
