import { sanityLimits as limits } from '../content/limits.ts'
import { isFields } from '../content/raw.ts'
import { warning, type Check, type SiteSubject } from './check.ts'

/** One path, such as `options[].text`. Sanity counts it once for each type of value found there. */
interface Path {
  children: Map<string, Path>
  /** The last document in which each type was found. */
  seenIn: Map<string, unknown>
}

const newPath = (): Path => ({ children: new Map(), seenIn: new Map() })

/** Warnings, since the embedded store accepts what hosted Sanity would refuse after a move. */
export const sanityLimits: Check<SiteSubject> = function* ({ library }) {
  const root = newPath()
  let inDataset = 0
  for (const document of library.all) {
    let inDocument = 0
    let isTooDeep = false

    const count = (parent: Path, name: string, value: unknown, depth: number) => {
      isTooDeep ||= depth > limits.depth
      if (value == null || isTooDeep) return
      let path = parent.children.get(name)
      if (!path) parent.children.set(name, (path = newPath()))
      const type = Array.isArray(value) ? 'array' : typeof value
      const last = path.seenIn.get(type)
      if (last !== document) {
        inDocument += 1
        if (!last) inDataset += 1
        path.seenIn.set(type, document)
      }
      if (Array.isArray(value)) for (const item of value) count(path, '[]', item, depth + 1)
      else if (isFields(value)) for (const field in value) count(path, field, value[field], depth + 1)
    }

    for (const field in document.fields) count(root, field, document.fields[field], 1)
    if (isTooDeep)
      yield warning(
        document,
        '',
        `${document.name} is nested deeper than the ${limits.depth} levels that hosted Sanity allows.`,
      )
    if (inDocument > limits.attributesInADocument) {
      yield warning(
        document,
        '',
        `${document.name} has ${inDocument} attributes, and hosted Sanity allows ${limits.attributesInADocument}.`,
      )
    }
  }
  if (inDataset > limits.attributesInADataset) {
    const sentence = `The content has ${inDataset} attributes, and hosted Sanity's free plan allows ${limits.attributesInADataset}.`
    yield warning(library.singleton('siteSettings'), '', sentence)
  }
}
