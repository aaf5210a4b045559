import type { ContentDocument } from '../publishing/drafts.ts'
import { oncePerRevision } from '../publishing/references.ts'
import { Entry } from './entry.ts'
import { isFields } from './raw.ts'

export const searchLimits = { shortestQuery: 2, longestQuery: 300, matches: 50 }

export interface TextMatch {
  documentId: string
  documentType: string
  /** What the document is known by: its heading or name. */
  documentTitle: string
  path: string
  /** Empty for a text that is the same in every language. */
  language: string
  /** The sentence around the match: before, the match itself, and after. */
  excerpt: [string, string, string]
}

/** Drops case, accents and the kind of quotation mark, and keeps every character in its place. */
const folded = (text: string): string =>
  text
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[–—]/g, '-')
    .toLowerCase()

const spaced = (text: string) => text.normalize().replace(/\s+/g, ' ').trim()

interface Text {
  path: string
  language: string
  text: string
  searched: string
}

function textAt(path: string, language: string, written: string): Text {
  const text = spaced(written)
  return { path, language, text, searched: folded(text) }
}

const isTranslated = (item: unknown) => isFields(item) && typeof item.language === 'string'

function textsIn(entry: Entry): Text[] {
  return Object.entries(entry.fields).flatMap(([field, value]) => {
    if (isFields(value)) return textsIn(entry.object(field))
    if (!Array.isArray(value)) return []
    if (!value.some(isTranslated)) return entry.list(field).flatMap(textsIn)
    return [...entry.wordings(field)].map(([language, { key, plain }]) =>
      textAt(entry.pathTo(field) + (key ? `[_key==${JSON.stringify(key)}].value` : ''), language, plain),
    )
  })
}

const textsOf = oncePerRevision((document) => {
  const entry = new Entry(document)
  const names = ['title', 'author', 'group'].flatMap((field) => {
    const name = entry.string(field)
    return name ? textAt(field, '', name) : []
  })
  return [...names, ...textsIn(entry)]
})

function titleAmong(texts: Text[]): string {
  const names = texts.filter(({ path, language }) => !language || /^(heading|name|subject)\[/.test(path))
  return (names.find(({ language }) => ['', 'en'].includes(language)) ?? names[0] ?? texts[0])?.text ?? ''
}

const around = 60

/** Each text of the document, in any language, that holds these words in this order. */
export function matchesIn(document: ContentDocument, query: string): TextMatch[] {
  const wanted = folded(spaced(query))
  if (!wanted) return []
  const texts = textsOf(document)
  return texts.flatMap(({ path, language, text, searched }): TextMatch[] => {
    const start = searched.indexOf(wanted)
    if (start < 0) return []
    const end = start + wanted.length
    const before = (start > around ? '…' : '') + text.slice(Math.max(0, start - around), start)
    const after = text.slice(end, end + around) + (text.length > end + around ? '…' : '')
    const about = { documentId: document._id, documentType: document._type, documentTitle: titleAmong(texts) }
    return [{ ...about, path, language, excerpt: [before, text.slice(start, end), after] }]
  })
}
