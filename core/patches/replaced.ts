import { Entry } from '../content/entry.ts'
import { fallbackChain, lastResortLanguage } from '../content/languages.ts'
import { compareText, isFields, withoutStega } from '../content/raw.ts'
import { isTextKind, type FieldPatch, type ValueKind } from './patch.ts'

/** FNV-1a. It only has to notice a change, and to run in a browser without waiting. */
function hashOf(value: unknown): string {
  const json = JSON.stringify(value ?? null, (_name, part: unknown) => {
    if (typeof part === 'string') return withoutStega(part)
    if (!isFields(part)) return part
    // A picture is its file, so translating its description is no change.
    const reference = isFields(part.asset) ? part.asset._ref : part._ref
    return reference ?? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b)))
  })
  let hash = 0x81_1c_9d_c5
  for (let at = 0; at < json.length; at += 1) hash = Math.imul(hash ^ json.charCodeAt(at), 0x01_00_01_93)
  return (hash >>> 0).toString(16).padStart(8, '0')
}

/** What a patch records of the value that it replaces: `en:1a2b3c4d` for each language of a text. */
export function hashesOf(kind: ValueKind, value: unknown): string[] {
  if (!isTextKind(kind)) return [hashOf(value)]
  const wordings = [...new Entry({ value }).wordings('value')]
  const hashes = wordings.map(([language, { paragraphs }]) => `${language}:${hashOf(paragraphs)}`)
  return hashes.length > 0 ? hashes : ['none']
}

const shownIn = (language: string, hashes: string[]) =>
  fallbackChain(language, lastResortLanguage)
    .map((each) => hashes.find((hash) => hash.startsWith(`${each}:`)))
    .find(Boolean)

/** For a text, only a change to what an overridden language would otherwise show counts. */
export function hasChangedUnder({ source, value, replaced }: FieldPatch, inherited: unknown): boolean {
  if (!value || replaced.length === 0) return false
  const now = hashesOf(value.kind, inherited)
  if (!isTextKind(value.kind)) return now[0] !== replaced[0]
  const languages = [...source.wordings(value.field).keys()]
  return languages.some((language) => shownIn(language, now) !== shownIn(language, replaced))
}
