import type { Entry } from '../content/entry.ts'
import { sanityLimits as limits } from '../content/limits.ts'
import { isFields, type Fields } from '../content/raw.ts'
import { warning, type Check, type SiteSubject } from './check.ts'

interface Attributes {
  /** Such as `options[].text:array`. Sanity counts a path once for each type of value found there. */
  paths: string[]
  isTooDeep: boolean
}

/** One path, with the name of each type found at it, so that no name is spelt out twice. */
interface Path {
  name: string
  children: Map<string, Path>
  typed: Map<string, string>
}

const newPath = (name: string): Path => ({ name, children: new Map(), typed: new Map() })

/** Every publish counts every document, and a stored one never changes. */
const counted = new WeakMap<Fields, Attributes>()

function attributesOf({ fields }: Entry, root: Path): Attributes {
  const known = counted.get(fields)
  if (known) return known
  const paths = new Set<string>()
  let isTooDeep = false

  function count(parent: Path, name: string, value: unknown, depth: number) {
    isTooDeep ||= depth > limits.depth
    if (value == null || isTooDeep) return
    let path = parent.children.get(name)
    if (!path) parent.children.set(name, (path = newPath(`${parent.name}.${name}`)))
    const type = Array.isArray(value) ? 'array' : typeof value
    let typed = path.typed.get(type)
    if (!typed) path.typed.set(type, (typed = `${path.name}:${type}`))
    paths.add(typed)
    if (Array.isArray(value)) for (const item of value) count(path, '[]', item, depth + 1)
    else if (isFields(value)) for (const field in value) count(path, field, value[field], depth + 1)
  }

  for (const field in fields) count(root, field, fields[field], 1)
  const attributes = { paths: [...paths], isTooDeep }
  if (fields._rev) counted.set(fields, attributes)
  return attributes
}

/** Warnings, since the embedded store accepts what hosted Sanity would refuse after a move. */
export const sanityLimits: Check<SiteSubject> = function* ({ library }) {
  const root = newPath('')
  const inDataset = new Set<string>()
  for (const document of library.all) {
    const { paths, isTooDeep } = attributesOf(document, root)
    for (const path of paths) inDataset.add(path)
    if (isTooDeep)
      yield warning(
        document,
        '',
        `${document.name} is nested deeper than the ${limits.depth} levels that hosted Sanity allows.`,
      )
    if (paths.length > limits.attributesInADocument)
      yield warning(
        document,
        '',
        `${document.name} has ${paths.length} attributes, and hosted Sanity allows ${limits.attributesInADocument}.`,
      )
  }
  if (inDataset.size > limits.attributesInADataset) {
    const sentence = `The content has ${inDataset.size} attributes, and hosted Sanity's free plan allows ${limits.attributesInADataset}.`
    yield warning(library.singleton('siteSettings'), '', sentence)
  }
}
