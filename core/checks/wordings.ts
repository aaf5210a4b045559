import type { Entry } from '../content/entry.ts'
import { fallbackChain } from '../content/languages.ts'
import type { Wording } from '../content/wording.ts'
import type { Subject } from './check.ts'

const languageNames = new Intl.DisplayNames('en', { type: 'language' })

export const languageName = (code: string): string => languageNames.of(code) ?? code

/** The languages whose text a visitor can meet. A half-done translation into another blocks nothing. */
export const shownLanguages = ({ languages }: Subject): string[] => [
  ...new Set(languages.flatMap((language) => fallbackChain(language, languages[0]))),
]

export const sourceChain = ({ languages }: Subject): string[] => fallbackChain(languages[0], languages[0])

export function* wordingsOf(entry: Entry, field: string, languages: string[]): Iterable<[string, Wording]> {
  for (const [language, wording] of entry.wordings(field))
    if (languages.includes(language)) yield [language, wording]
}

/** The path, within its entry, of one language's text. */
export const wordingField = (field: string, { key }: Wording): string =>
  key ? `${field}[_key==${JSON.stringify(key)}].value` : field
