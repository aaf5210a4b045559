import { remember, type Entry } from '../content/entry.ts'
import { firstIn } from '../content/languages.ts'
import type { Library } from '../content/library.ts'
import { compareText } from '../content/raw.ts'
import { asText, type Wording } from '../content/wording.ts'

/** The entries of every interface strings document, by `group.key`. */
export type StringEntries = Map<string, Entry>

export function stringEntriesOf(library: Library): StringEntries {
  const keyed = library.ofType('interfaceStrings').flatMap((group) =>
    group.list('entries').flatMap((entry) => {
      const [prefix, key] = [group.string('group'), entry.string('key')]
      return prefix && key ? [[`${prefix}.${key}`, entry] as const] : []
    }),
  )
  return new Map(keyed.sort(([a], [b]) => compareText(a, b)))
}

export const pluralSuffix = /_(zero|one|two|few|many|other)$/

const formsByLanguage = new Map<string, string[]>()

export const pluralFormsOf = (language: string): string[] =>
  remember(formsByLanguage, language, () =>
    new Intl.PluralRules(language).resolvedOptions().pluralCategories.toSorted(),
  )

/** Every plural form that the first language of `chain` needs is there, if only as a copy of `_other`. */
export function stringsIn(entries: StringEntries, chain: string[]): Record<string, string> {
  const strings: Record<string, string> = {}
  const wordings = (key: string) => entries.get(key)?.wordings('text') ?? new Map<string, Wording>()
  for (const key of entries.keys()) {
    const wording = firstIn(wordings(key), chain)
    if (wording) strings[key] ??= asText(wording)
    if (!key.endsWith('_other')) continue
    for (const form of pluralFormsOf(chain[0] ?? 'en')) {
      const formKey = key.replace(pluralSuffix, `_${form}`)
      // A language's own `_other` is better than the right form in another language.
      const best = firstIn(new Map([...wordings(key), ...wordings(formKey)]), chain)
      if (best) strings[formKey] = asText(best)
    }
  }
  return strings
}
