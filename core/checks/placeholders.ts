import type { Entry } from '../content/entry.ts'
import { firstIn } from '../content/languages.ts'
import type { PlaceholderRule } from '../content/uses.ts'
import type { Wording } from '../content/wording.ts'
import { hasBrokenPlaceholder, placeholdersIn } from '../placeholders.ts'
import { error, type Check, type Finding } from './check.ts'
import { languageName, shownLanguages, sourceChain, wordingField, wordingsOf } from './wordings.ts'

interface Expectation {
  allowed: PlaceholderRule
  kept: string[]
  /** The text, for a sentence. */
  name: () => string
}

export function* placeholderFaults(
  wording: Wording,
  { allowed, kept }: Omit<Expectation, 'name'>,
): Iterable<string> {
  // Span by span, as the page fills them in: one that is half in bold would show its braces.
  const isBroken = wording.paragraphs.some(({ spans }) =>
    spans.some(({ text }) => hasBrokenPlaceholder(text)),
  )
  if (isBroken) yield 'has a broken placeholder: write it as {{word}}, all in one style'
  const found = placeholdersIn(wording.plain)
  for (const name of found.filter((each) => !allowed.has(each))) {
    yield allowed.advice
      ? `has the unknown placeholder {{${name}}}, where you can use ${allowed.advice}`
      : `has the placeholder {{${name}}}, but none is filled in there`
  }
  for (const name of kept)
    if (!isBroken && !found.includes(name)) yield `leaves out the placeholder {{${name}}}`
}

export function* placeholderFindings(
  entry: Entry,
  field: string,
  languages: string[],
  expected: Expectation,
): Iterable<Finding> {
  for (const [language, wording] of wordingsOf(entry, field, languages)) {
    if (expected.kept.length === 0 && !/[{}]/.test(wording.plain)) continue
    for (const fault of placeholderFaults(wording, expected)) {
      yield error(
        entry,
        wordingField(field, wording),
        `In ${languageName(language)}, ${expected.name()} ${fault}.`,
      )
    }
  }
}

export const placeholders: Check = function* (subject) {
  const languages = shownLanguages(subject)
  const chain = sourceChain(subject)
  for (const { entry, field, placeholders: allowed } of subject.uses.texts) {
    const source = firstIn(entry.wordings(field), chain)
    const kept = placeholdersIn(source?.plain ?? '').filter((name) => allowed.has(name))
    yield* placeholderFindings(entry, field, languages, { allowed, kept, name: () => entry.nameOf(field) })
  }
}
