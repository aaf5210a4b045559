import { stepTypeOf } from '#core/content/document-types.ts'
import type { Entry } from '#core/content/entry.ts'
import type { Fields } from '#core/content/raw.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { idFromWords } from '#schemas/fields/new-id.ts'
import { previewText } from '#schemas/fields/preview-text.ts'
import { newDocumentId, newKey } from '../references.ts'

const translated = (type: string, language: string, value: unknown) => [
  {
    _type: `internationalizedArray${type}Value`,
    _key: language,
    language,
    ...(value !== undefined && { value }),
  },
]

/** A blank one is ready to type in. */
export const lineIn = (language: string, text: string) =>
  translated('String', language, text.trim() || undefined)

export function copyIn(language: string, text: string) {
  const children = [{ _type: 'span', _key: newKey(), text: text.trim(), marks: [] }]
  const block = { _type: 'block', _key: newKey(), style: 'normal', markDefs: [], children }
  return translated('Copy', language, text.trim() ? [block] : undefined)
}

const placeholderNames = ['name', 'email', 'level']

function stepIdFor(documentType: string, heading: string, taken: Set<string>): string {
  const type = stepTypeOf(documentType)
  if ((type === 'name' || type === 'email') && !taken.has(type)) return type
  return idFromWords(heading, 'step', (id) => !taken.has(id) && !placeholderNames.includes(id))
}

/** One for each line. A pasted list may have bullets and blank lines. */
export const answersIn = (lines: string): string[] =>
  lines
    .split(/\r?\n/)
    .map((line) => line.replace(/^\s*[-*•]\s+/, '').trim())
    .filter(Boolean)

function optionsFor(answers: string[], language: string): Fields[] {
  const values = new Set<string>()
  const blanks = Array.from({ length: Math.max(0, 2 - answers.length) }, () => '')
  return [...answers, ...blanks].map((text) => {
    const value = idFromWords(text, 'answer', (id) => !values.has(id))
    values.add(value)
    return { _type: 'option', _key: newKey(), value, text: lineIn(language, text) }
  })
}

/** The schema's initial values open each required text in English. */
const openedIn = (language: string, initial: Fields): Fields =>
  Object.fromEntries(
    Object.entries(initial).map(([field, value]) => [
      field,
      Array.isArray(value)
        ? value.map((item: Fields) => (item.language ? { ...item, _key: language, language } : item))
        : value,
    ]),
  )

export interface StepOutline {
  documentType: string
  /** The type's initial values. */
  initial: Fields
  language: string
  heading: string
  /** Absent for a type that has no list of answers. */
  answers?: string[]
  /** The ids of the funnel's other steps. */
  taken: Set<string>
}

export const newStep = ({
  documentType,
  initial,
  language,
  heading,
  answers,
  taken,
}: StepOutline): ContentDocument => ({
  ...openedIn(language, initial),
  _id: newDocumentId(documentType),
  _type: documentType,
  stepId: stepIdFor(documentType, heading, taken),
  heading: copyIn(language, heading),
  ...(answers && { options: optionsFor(answers, language) }),
})

export function copyOfStep(step: Entry, taken: Set<string>): ContentDocument {
  const id = step.string('stepId')
  const stepId = id && !taken.has(id) ? id : stepIdFor(step.type, previewText(step.fields.heading), taken)
  return { ...step.fields, _id: newDocumentId(step.type), _type: step.type, stepId }
}

export const shownOnlyFor = (definer: Fields, values: string[]): Fields => ({
  _type: 'condition',
  _key: newKey(),
  effect: 'show',
  definer_id: definer,
  definer_options: values,
})

export const newBlock = (title: string, language: string, taken: Set<unknown>): Fields => ({
  _type: 'quizBlock',
  _key: newKey(),
  blockId: idFromWords(title, 'block', (id) => !taken.has(id)),
  ...(title.trim() && { title: lineIn(language, title) }),
  steps: [],
})
