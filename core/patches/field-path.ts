import { cleanString, isFields, type Fields } from '../content/raw.ts'

export type Segment = string | { _key: string }

const longestPath = 12
const field = String.raw`[a-zA-Z]\w*(?:\[_key=="[^"\\]+"\])?`
const wholePath = new RegExp(String.raw`^${field}(?:\.${field})*$`)

/** Undefined for anything but field names and keyed items, so no patch reaches `_id` or a prototype. */
export function parsePath(path: string): [string, ...Segment[]] | undefined {
  if (path.length > 1000 || !wholePath.test(path)) return undefined
  const [first, ...rest] = [...path.matchAll(/\[_key=="([^"]+)"\]|\w+/g)].map(([name, _key]) =>
    _key ? { _key } : name,
  )
  const isOwn = (segment: Segment) => typeof segment !== 'string' || !(segment in Object.prototype)
  return typeof first === 'string' && rest.length < longestPath && [first, ...rest].every(isOwn)
    ? [first, ...rest]
    : undefined
}

export const itemPath = (list: string, key: string): string => `${list}[_key==${JSON.stringify(key)}]`

export const keyOf = (item: unknown): string | undefined =>
  isFields(item) ? cleanString(item._key) : undefined

function childAt(holder: unknown, segment: Segment): unknown {
  if (typeof segment === 'string') return isFields(holder) ? holder[segment] : undefined
  return Array.isArray(holder) ? holder.find((item) => keyOf(item) === segment._key) : undefined
}

export const valueAt = (document: Fields, path: Segment[]): unknown => path.reduce<unknown>(childAt, document)

/** False when an item that it passes through has left its list. */
export function leadsSomewhere(document: Fields, path: Segment[]): boolean {
  const throughItems = path.slice(0, path.findLastIndex((segment) => typeof segment !== 'string') + 1)
  return valueAt(document, throughItems) !== undefined
}

function replaced(holder: unknown, [segment, ...rest]: Segment[], value: unknown): unknown {
  if (segment === undefined) return value
  const child = replaced(childAt(holder, segment), rest, value)
  if (typeof segment !== 'string') {
    const items: unknown[] = Array.isArray(holder) ? holder : []
    return items.flatMap((item) =>
      keyOf(item) !== segment._key ? [item] : child === undefined ? [] : [child],
    )
  }
  const { [segment]: _before, ...others } = isFields(holder) ? holder : {}
  if (child !== undefined) return { ...others, [segment]: child }
  return holder === undefined ? undefined : others
}

/** A copy that shares whatever it leaves alone. `undefined` removes the field or item. */
export const withValueAt = (document: Fields, path: [string, ...Segment[]], value: unknown): Fields =>
  replaced(document, path, value) as Fields
