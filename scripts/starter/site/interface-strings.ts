import type { StarterDocument } from '../build/parts.ts'
import { lines } from '../build/text.ts'

/** Keyed by name and not position, so that a later release can add entries to a stored document. */
export const stringEntries = (strings: [key: string, text: string][]) =>
  strings.map(([key, text]) => ({
    _type: 'interfaceString',
    _key: key.replaceAll(/\W/g, '-'),
    key,
    text: lines(text),
  }))

export const stringsDocument = (group: string, strings: Record<string, string>): StarterDocument => ({
  _id: `strings-${group}`,
  _type: 'interfaceStrings',
  group,
  entries: stringEntries(Object.entries(strings)),
})
