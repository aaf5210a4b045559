import { describe, expect, test } from 'vitest'
import { pluralSuffix } from '#core/compile/strings.ts'
import { placeholdersIn } from '#core/placeholders.ts'
import { puzzlePhrases } from '../../puzzles/descriptions.ts'
import { starterDocuments } from '../starter-documents.ts'
import { starterStrings } from '../strings/all-strings.ts'
import { catalogues } from './catalogues.ts'
import { englishTextsIn } from './english-texts.ts'

const documents = starterDocuments(undefined, []).flatMap((document) =>
  document._type === 'interfaceStrings'
    ? []
    : document.type === 'iq_test'
      ? { ...document, steps: [] }
      : document,
)
const paragraphs = new Set(
  [...englishTextsIn(documents)].flatMap((each) => each.paragraphs.map(({ text }) => text)),
)
const strings = Object.entries(starterStrings).flatMap(([group, texts]) =>
  Object.keys(texts).map((key) => `${group}.${key}`),
)

const formatOf = (text: string) => ({
  placeholders: new Set(placeholdersIn(text)),
  marks: new Set(text.match(/\*\*|==/g)),
  links: new Set(text.match(/\]\([^)]+\)/g)),
})

test('the starter has the nine languages', () => {
  expect(['en', ...catalogues.keys()]).toEqual(['en', 'es', 'pt', 'fr', 'de', 'it', 'ko', 'ja', 'pl'])
})

describe.each([...catalogues])('%s', (language, catalogue) => {
  test('has every text of the starter content, with its placeholders, marks and links, and no other', () => {
    expect(new Set(Object.keys(catalogue.content))).toEqual(paragraphs)
    for (const [english, text] of Object.entries(catalogue.content))
      expect(formatOf(text), text).toEqual(formatOf(english))
  })

  test('has every interface text, in each plural form that counts up to a thousand need', () => {
    const rules = new Intl.PluralRules(language)
    const forms = new Set(['other', ...Array.from({ length: 1001 }, (_, count) => rules.select(count))])
    const needed = strings.flatMap((key) =>
      pluralSuffix.test(key) ? [...forms].map((form) => key.replace(pluralSuffix, `_${form}`)) : key,
    )
    expect(new Set(Object.keys(catalogue.interface))).toEqual(new Set(needed))
  })

  test('has every phrase that describes a puzzle', () => {
    const formats = (phrases) => Object.entries<string>(phrases).map(([name, text]) => [name, formatOf(text)])
    expect(formats(catalogue.puzzles)).toEqual(formats(puzzlePhrases))
  })
})
