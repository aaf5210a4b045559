import { plainText, type Copy, type LongText, type Paragraph, type Span } from '../model/copy.ts'
import { isSafeLink } from './ids.ts'
import { cleanString, objectsIn, withoutStega, type Fields } from './raw.ts'

/** One language's text of a field, whether it was stored as a string or as Portable Text. */
export interface Wording {
  /** The `_key` of its item in the translated array. */
  key: string | undefined
  paragraphs: LongText
  /** Without formatting or preview marks. */
  plain: string
  /** Links that were left out of `paragraphs`. */
  unsafeLinks: string[]
}

const looksAlike = (a: Span, b: Span) => a.bold === b.bold && a.accent === b.accent && a.href === b.href

function spansOf(block: Fields, unsafeLinks: string[]): Copy {
  const links = new Map(
    objectsIn(block.markDefs).map((mark) => [cleanString(mark._key), cleanString(mark.href) ?? '']),
  )
  const spans: Copy = []
  for (const { text, marks: rawMarks } of objectsIn(block.children)) {
    if (typeof text !== 'string' || text === '') continue
    const marks = Array.isArray(rawMarks) ? rawMarks.map(cleanString) : []
    const href = links.get(marks.find((mark) => mark && links.has(mark)) ?? '')
    const span: Span = { text }
    if (marks.includes('strong')) span.bold = true
    if (marks.includes('accent')) span.accent = true
    if (href !== undefined && isSafeLink(href)) span.href = href
    else if (href !== undefined) unsafeLinks.push(href)
    // The editor may split a run anywhere, even inside a placeholder.
    const last = spans.at(-1)
    if (last && looksAlike(last, span)) last.text += text
    else spans.push(span)
  }
  return spans
}

function styleOf(block: Fields): Paragraph['style'] {
  const list = cleanString(block.listItem)
  if (list) return list === 'number' ? 'number' : 'bullet'
  const style = cleanString(block.style)
  return style === 'h2' || style === 'h3' ? style : 'normal'
}

/** Undefined when it is blank, which counts as missing. */
export function parseWording({ _key, value }: Fields): Wording | undefined {
  const unsafeLinks: string[] = []
  const written: LongText =
    typeof value === 'string'
      ? [{ style: 'normal', spans: [{ text: value.trim() }] }]
      : objectsIn(value).map((block) => ({ style: styleOf(block), spans: spansOf(block, unsafeLinks) }))
  const paragraphs = written.filter(({ spans }) => cleanString(plainText(spans)))
  if (paragraphs.length === 0) return undefined
  const plain = paragraphs.map(({ spans }) => withoutStega(plainText(spans))).join('\n')
  return { key: cleanString(_key), paragraphs, plain, unsafeLinks }
}

/** Paragraphs become line breaks. */
export function asCopy({ paragraphs }: Wording): Copy {
  if (paragraphs.length === 1 && paragraphs[0]) return paragraphs[0].spans
  return paragraphs.flatMap(({ spans }, index) => (index === 0 ? spans : [{ text: '\n' }, ...spans]))
}

export const asText = (wording: Wording): string => plainText(asCopy(wording))
