import { pluralFormsOf, pluralSuffix } from '../compile/strings.ts'
import type { Surroundings } from '../compile/surroundings.ts'
import { compiledStrings } from '../compile/terms.ts'
import { remember } from '../content/entry.ts'
import { fallbackChain, firstIn, lastResortLanguage, ownLanguages } from '../content/languages.ts'
import { placeholderList } from '../content/uses.ts'
import { itemPath } from '../patches/field-path.ts'
import { placeholdersIn } from '../placeholders.ts'
import { toMarkup } from './markup.ts'
import type { Translatable } from './text.ts'

const countsByLanguage = new Map<string, Map<string, number[]>>()

/** The everyday numbers that take a form. French `many` is for millions, so it has none. */
const countsOf = (language: string, form: string): number[] =>
  remember(countsByLanguage, language, () => {
    const rules = new Intl.PluralRules(language)
    const counts = new Map<string, number[]>()
    for (let count = 0; count <= 200; count++) remember(counts, rules.select(count), () => []).push(count)
    return counts
  }).get(form) ?? []

function formInWords(counts: number[], form: string): string {
  if (counts.length === 0) return form === 'other' ? 'for fractions' : 'for rare numbers, and optional'
  return `for ${counts.slice(0, 4).join(', ')}${counts.length > 4 ? '...' : ''}`
}

/** A row for each interface string, and for each plural form that the language needs. */
export function interfaceTexts({ strings, languages }: Surroundings, language: string): Translatable[] {
  const chain = fallbackChain(languages[0], languages[0])
  const own = ownLanguages(language)
  const wordings = (key: string) => strings.get(key)?.wordings('text') ?? new Map<string, never>()
  const namesIn = (key: string) => placeholdersIn(wordings(key).get(lastResortLanguage)?.plain ?? '')

  function textOf(key: string, mainKey: string, form?: string): Translatable[] {
    const main = strings.get(mainKey)
    const sources = new Map([...wordings(mainKey), ...wordings(key)])
    const sourceLanguage = chain.find((each) => sources.has(each))
    if (!main || !sourceLanguage) return []
    const entry = strings.get(key)
    const { id: documentId, type: documentType } = (entry ?? main).document
    const shortKey = key.slice(key.indexOf('.') + 1)
    const newEntry = { _key: shortKey.replaceAll(/\W/g, '-'), key: shortKey }
    const counts = form ? countsOf(language, form) : []
    // "A month" needs no number, but Russian says 21 months with the form of 1.
    const needsCount = key === mainKey || counts.some((count) => count > 2)
    const names = [...namesIn(key), ...namesIn(mainKey)]
    const wanted = wordings(key).has(lastResortLanguage) ? namesIn(key) : namesIn(mainKey)
    const kept = names.filter((name) => (name === 'count' ? needsCount : wanted.includes(name)))
    const isOptional = key !== mainKey && form !== 'zero' && counts.length === 0
    return [
      {
        key: `interface:${key}`,
        kind: 'text',
        source: toMarkup(sources.get(sourceLanguage), 'text'),
        sourceLanguage,
        target: toMarkup(wordings(key).get(language), 'text'),
        isCovered: isOptional || firstIn(wordings(key), own) !== undefined,
        context: `Interface text ${key}${form ? `, the plural form ${formInWords(counts, form)}` : ''}`,
        place: {
          documentId,
          documentType,
          path: entry?.pathTo('text') ?? `${itemPath('entries', newEntry._key)}.text`,
        },
        allowed: placeholderList(compiledStrings[mainKey] ?? [...new Set([...names, 'brand', 'app'])]),
        kept: [...new Set(kept)],
        ...(form && { newEntry }),
      },
    ]
  }

  return [...strings.keys()].flatMap((key) => {
    const mainKey = key.replace(pluralSuffix, '_other')
    if (!key.endsWith('_other')) return key !== mainKey && strings.has(mainKey) ? [] : textOf(key, key)
    const formKey = (form: string) => key.replace(pluralSuffix, `_${form}`)
    // A `_zero` is used for 0 in any language.
    const isNeeded = (form: string) =>
      pluralFormsOf(language).includes(form) || (form === 'zero' && firstIn(wordings(formKey(form)), chain))
    return ['zero', 'one', 'two', 'few', 'many', 'other']
      .filter(isNeeded)
      .flatMap((form) => textOf(formKey(form), key, form))
  })
}
