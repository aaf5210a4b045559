import { isRecord } from '../json.ts'
import type { Change } from '../types.ts'

export function strongReferences(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null) return found
  if (isRecord(value) && typeof value._ref === 'string' && !value._weak && !value._dataset)
    found.add(value._ref)
  for (const child of Object.values(value)) strongReferences(child, found)
  return found
}

/** The Studio refers weakly to a document that is still a draft, and marks the reference for this. */
export function strengthenReferences(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(strengthenReferences)
  if (!isRecord(value)) return value
  const { _strengthenOnPublish: mark, ...fields } = value
  if (isRecord(mark) && !mark.weak) delete fields._weak
  return Object.fromEntries(
    Object.entries(fields).map(([name, child]) => [name, strengthenReferences(child)]),
  )
}

export function createReferenceIndex() {
  const referrers = new Map<string, Set<string>>()
  return {
    referrersOf: (id: string) => [...(referrers.get(id) ?? [])],
    update({ id, before, after }: Omit<Change, 'mutations'>) {
      for (const target of strongReferences(before)) referrers.get(target)?.delete(id)
      for (const target of strongReferences(after)) {
        referrers.set(target, (referrers.get(target) ?? new Set<string>()).add(id))
      }
    },
  }
}
