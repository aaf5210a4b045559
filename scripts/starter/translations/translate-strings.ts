import { pluralSuffix } from '#core/compile/strings.ts'
import { objectsIn, type Fields } from '#core/content/raw.ts'
import { textItem } from '../build/text.ts'
import { stringEntries } from '../site/interface-strings.ts'
import { starterStrings } from '../strings/all-strings.ts'
import { catalogues } from './catalogues.ts'

const itemIn = (entry: Fields | undefined, language: string) =>
  objectsIn(entry?.text).find((item) => item.language === language)

/** A group's entries with the translations that they lack, where the English is still the starter's. */
export function translatedEntries(group: string, stored: Fields[], languages: string[]): Fields[] {
  const entries = new Map(stored.map((entry) => [String(entry.key), entry]))
  const isUntouched = (key: string) => {
    const english = starterStrings[group]?.[key]
    return english !== undefined && itemIn(entries.get(key), 'en')?.value === english
  }
  for (const language of languages) {
    for (const [name, text] of Object.entries(catalogues.get(language)?.interface ?? {})) {
      const key = name.slice(group.length + 1)
      if (!name.startsWith(`${group}.`) || !isUntouched(key.replace(pluralSuffix, '_other'))) continue
      // A plural form that English has no use for gets an entry of its own.
      const entry = entries.get(key) ?? { ...stringEntries([[key, '']])[0], text: [] }
      if (itemIn(entry, language)) continue
      entries.set(key, { ...entry, text: [...objectsIn(entry.text), textItem('Text', language, text)] })
    }
  }
  return [...entries.values()]
}
