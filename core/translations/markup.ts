import { isSafeLink } from '../content/ids.ts'
import { quoted } from '../content/names.ts'
import type { TextUse } from '../content/uses.ts'
import { asCopy, asText, type Wording } from '../content/wording.ts'
import type { Copy, LongText, Paragraph, Span } from '../model/copy.ts'

/**
 * A text as translators get it: one string, with its formatting as tags. Plain kinds have no tags and no
 * escapes. In a long text each line is a paragraph, and `<br>` breaks a line within one.
 */
export type TextKind = TextUse['kind']

export const isRich = (kind: TextKind): boolean => kind === 'copy' || kind === 'longText'

/** Its message ends the sentence "The translation …". */
export class MarkupFault extends Error {}

export const anyTag = /<\/?[a-z][^<>]*>/gi
const blockStyles = ['h2', 'h3', 'bullet', 'number'] as const
const entities: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"' }

/** One kind of line end, and none of the characters that XML cannot carry. */
const portable = (text: string) =>
  text
    .replace(/\r\n?|[\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\p{Noncharacter_Code_Point}\ufffd]/gu, '')

export const tidy = (text: string): string => portable(text).trim()

export const isSameText = (a: string, b: string): boolean => tidy(a).normalize() === tidy(b).normalize()

const escaped = (text: string) =>
  text.replace(/&(?=(lt|gt|amp|quot);)/g, '&amp;').replace(/<(?=[a-z/])/gi, '&lt;')
const unescaped = (text: string) =>
  text.replace(/&(lt|gt|amp|quot);/g, (_, name: string) => entities[name] ?? '')

function joined(spans: Copy): Copy {
  const runs: Copy = []
  for (const span of spans) {
    const [last, text] = [runs.at(-1), portable(span.text)]
    if (last && last.bold === span.bold && last.accent === span.accent && last.href === span.href)
      last.text += text
    else if (text) runs.push({ ...span, text })
  }
  return runs
}

function printSpan({ text, bold, accent, href }: Span): string {
  let printed = escaped(text)
  if (accent) printed = `<accent>${printed}</accent>`
  if (bold) printed = `<b>${printed}</b>`
  if (href === undefined) return printed
  const address = escaped(href).replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  return `<a href="${address}">${printed}</a>`
}

const printCopy = (spans: Copy) => joined(spans).map(printSpan).join('').trim()

function printParagraph({ style, spans }: Paragraph): string {
  const text = printCopy(spans).replaceAll('\n', '<br>')
  return style === 'normal' || !text ? text : `<${style}>${text}</${style}>`
}

export function toMarkup(wording: Wording | undefined, kind: TextKind): string {
  if (!wording) return ''
  if (kind === 'longText') return wording.paragraphs.map(printParagraph).filter(Boolean).join('\n')
  return kind === 'copy' ? printCopy(asCopy(wording)) : tidy(asText(wording))
}

function hrefIn(tag: string): string {
  const href = unescaped(/\shref\s*=\s*["'“”„](.*)["'“”]\s*>$/i.exec(tag)?.[1] ?? '')
  if (isSafeLink(href)) return href
  throw new MarkupFault(`has the link ${quoted(tag)}, and a link starts with https://, mailto: or /`)
}

function parseParagraph(text: string, mayHaveStyle: boolean): Paragraph {
  const spans: Copy = []
  const open = new Map<string, string>()
  let style: Paragraph['style'] = 'normal'
  for (const [index, piece] of text.split(new RegExp(`(${anyTag.source})`, 'i')).entries()) {
    const name = index % 2 === 1 && /[a-z]\w*/i.exec(piece)?.[0].toLowerCase().replace('strong', 'b')
    if (!name || name === 'br') {
      if (/<\/?(a|b|accent)\b/i.test(piece)) throw new MarkupFault('has a tag with no closing >')
      const href = open.get('a')
      spans.push({
        text: name ? '\n' : unescaped(piece),
        ...(open.has('b') && { bold: true }),
        ...(open.has('accent') && { accent: true }),
        ...(href && { href }),
      })
      continue
    }
    const block = mayHaveStyle ? blockStyles.find((each) => each === name) : undefined
    if (!block && !['a', 'b', 'accent'].includes(name))
      throw new MarkupFault(`has the tag ${quoted(piece)}, which this text cannot have`)
    if (piece.startsWith('</')) {
      if (!open.delete(name)) throw new MarkupFault(`closes <${name}> without opening it`)
    } else if (open.has(name)) throw new MarkupFault(`opens <${name}> twice`)
    else if (block && style !== 'normal') throw new MarkupFault(`needs a new line before <${name}>`)
    else open.set(name, name === 'a' ? hrefIn(piece) : '')
    if (block && piece.startsWith('</')) style = block
  }
  const [unclosed] = open.keys()
  if (unclosed)
    throw new MarkupFault(`opens <${unclosed}> and does not close it${mayHaveStyle ? ' on that line' : ''}`)
  return { style, spans: joined(spans) }
}

/** Throws a `MarkupFault`. */
export function parseMarkup(markup: string, kind: TextKind): LongText {
  const text = tidy(markup)
  if (!isRich(kind)) return [{ style: 'normal', spans: [{ text }] }]
  if (kind === 'copy') return [parseParagraph(text, false)]
  const lines = text.split('\n').map((line) => line.trim())
  return lines.filter(Boolean).map((line) => parseParagraph(line, true))
}

function blockOf({ style, spans }: Paragraph, index: number) {
  const isList = style === 'bullet' || style === 'number'
  return {
    _type: 'block',
    _key: `b${index}`,
    ...(isList ? { style: 'normal', listItem: style, level: 1 } : { style }),
    markDefs: spans.flatMap(({ href }, at) => (href ? [{ _type: 'link', _key: `link${at}`, href }] : [])),
    children: spans.map(({ text, bold, accent, href }, at) => ({
      _type: 'span',
      _key: `s${at}`,
      text,
      marks: [bold && 'strong', accent && 'accent', href && `link${at}`].filter(Boolean),
    })),
  }
}

/** As a document holds it. Throws a `MarkupFault`. */
export const storedValueOf = (markup: string, kind: TextKind) =>
  isRich(kind) ? parseMarkup(markup, kind).map(blockOf) : tidy(markup)
