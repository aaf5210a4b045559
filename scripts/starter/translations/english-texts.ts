import { isFields, objectsIn, type Fields } from '#core/content/raw.ts'
import { parseWording } from '#core/content/wording.ts'
import type { Span } from '#core/model/copy.ts'
import type { TextKind } from '../build/text.ts'

/** A translated field, and its English as the starter writes it. */
export interface EnglishText {
  items: Fields[]
  kind: TextKind
  /** `start` is what makes the paragraph a heading or a list item. */
  paragraphs: { start: string; text: string }[]
}

const kinds: TextKind[] = ['String', 'Text', 'Copy', 'LongText']
const starts = { normal: '', h2: '## ', h3: '## ', bullet: '- ', number: '1. ' }

function withMarks({ text, bold, accent, href }: Span): string {
  if (href) return `[${text}](${href})`
  return bold ? `**${text}**` : accent ? `==${text}==` : text
}

export function* englishTextsIn(value: unknown): Iterable<EnglishText> {
  const english = objectsIn(value).find(({ language }) => language === 'en')
  const kind = kinds.find((each) => english?._type === `internationalizedArray${each}Value`)
  if (english && kind) {
    const paragraphs = (parseWording(english)?.paragraphs ?? []).map(({ style, spans }) => ({
      start: starts[style],
      text: spans.map(withMarks).join(''),
    }))
    yield { items: value as Fields[], kind, paragraphs }
  } else if (Array.isArray(value) || isFields(value)) {
    for (const inner of Object.values(value)) yield* englishTextsIn(inner)
  }
}
