import type { Entry } from '../content/entry.ts'
import type { Problem } from '../model/compiled.ts'

export type Spot = Pick<Problem, 'documentId' | 'documentType' | 'path'>

export const spotOf = (entry: Entry, field = ''): Spot => ({
  documentId: entry.document.id,
  documentType: entry.document.type,
  path: field ? entry.pathTo(field) : entry.path,
})

interface Origin {
  documentId: string
  path: string
  /** `field` is the path itself, `inside` what lies under it, and `all` both. */
  reach: 'field' | 'inside' | 'all'
  from: Spot
}

function covers({ documentId, path, reach }: Origin, spot: Spot): boolean {
  if (documentId !== spot.documentId || !spot.path.startsWith(path)) return false
  const next = spot.path.charAt(path.length)
  return next === '' ? reach !== 'inside' : reach !== 'field' && '.['.includes(next)
}

/** Where each patched or inherited value is stored, so that its problems lead to a field that mends them. */
export class Origins {
  readonly #origins: Origin[] = []

  note(documentId: string, path: string, from: Spot, reach: Origin['reach'] = 'all'): void {
    this.#origins.push({ documentId, path, reach, from })
  }

  locate<Located extends Spot>(spot: Located): Located {
    const origin = this.#origins.findLast((each) => covers(each, spot))
    if (!origin) return spot
    return { ...spot, ...origin.from, path: origin.from.path + spot.path.slice(origin.path.length) }
  }
}
