import { remember } from '#core/content/entry.ts'
import { anyTag, isRich, tidy } from '#core/translations/markup.ts'
import type { Translatable } from '#core/translations/text.ts'
import { contextOf } from './table.ts'

export interface XliffJob {
  name: string
  sourceLanguage: string
  language: string
  texts: Translatable[]
  isOutdated: (text: Translatable) => boolean
}

/** What translation tools lock: a code on its own, or a pair around words. */
interface Codes {
  single(id: number, code: string): string
  open(id: number, code: string, closing: string): string
  close(id: number, code: string): string
}

const xml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;')

const placeholder = String.raw`\{\{[\w -]+(?:\|[^{}<>]*)?\}\}`
const plainCodes = new RegExp(`(${placeholder})`)
const richCodes = new RegExp(`(${placeholder}|${anyTag.source})`)

/** Gives a function for the source and then the target, in which the same code has the same id. */
function inliner({ kind }: Translatable, codes: Codes) {
  const ids = new Map<string, number>()
  return (markup: string) => {
    const counts = new Map<string, number>()
    const open: number[] = []
    const idOf = (code: string) => {
      counts.set(code, (counts.get(code) ?? 0) + 1)
      return remember(ids, `${counts.get(code)} ${code}`, () => ids.size + 1)
    }
    const pieces = markup.split(isRich(kind) ? richCodes : plainCodes).map((piece, index) => {
      if (index % 2 === 0) return xml(piece)
      if (piece.startsWith('</')) return codes.close(open.pop() ?? 0, piece)
      const tag = piece === '<br>' ? undefined : /^<(\w+)/.exec(piece)?.[1]
      // The words of `{{name|friend}}` are to be translated.
      const [, start, words = ''] = /^(\{\{[^|]*\|)(.*)\}\}$/s.exec(piece) ?? []
      const id = idOf(start ?? piece)
      if (start) return codes.open(id, start, '}}') + xml(words) + codes.close(id, '}}')
      if (!tag) return codes.single(id, piece)
      open.push(id)
      return codes.open(id, piece, `</${tag}>`)
    })
    return pieces.join('')
  }
}

function unit12(text: Translatable, { isOutdated }: XliffJob): string[] {
  const inline = inliner(text, {
    single: (id, code) => `<ph id="${id}">${xml(code)}</ph>`,
    open: (id, code) => `<bpt id="${id}">${xml(code)}</bpt>`,
    close: (id, code) => `<ept id="${id}">${xml(code)}</ept>`,
  })
  const state = !text.target
    ? 'needs-translation'
    : isOutdated(text)
      ? 'needs-review-translation'
      : 'translated'
  return [
    `<trans-unit id="${xml(text.key)}" resname="${xml(text.key)}" xml:space="preserve">`,
    `  <source>${inline(text.source)}</source>`,
    `  <target state="${state}">${inline(text.target)}</target>`,
    `  <note>${xml(tidy(contextOf(text)))}</note>`,
    '</trans-unit>',
  ]
}

function unit20(text: Translatable, { isOutdated }: XliffJob, index: number): string[] {
  const data = new Map<string, string>()
  const ref = (code: string) => remember(data, code, () => `d${data.size + 1}`)
  const inline = inliner(text, {
    single: (id, code) => `<ph id="${id}" dataRef="${ref(code)}"/>`,
    open: (id, code, closing) => `<pc id="${id}" dataRefStart="${ref(code)}" dataRefEnd="${ref(closing)}">`,
    close: () => '</pc>',
  })
  const [source, target] = [inline(text.source), inline(text.target)]
  const originals = [...data].map(([code, id]) => `<data id="${id}">${xml(code)}</data>`)
  const id = /^[\w.:-]+$/.test(text.key) ? text.key : `unit${index}`
  return [
    `<unit id="${id}" name="${xml(text.key)}" canResegment="no" xml:space="preserve">`,
    `  <notes><note>${xml(tidy(contextOf(text)))}</note></notes>`,
    ...(originals.length > 0 ? [`  <originalData>${originals.join('')}</originalData>`] : []),
    `  <segment state="${target && !isOutdated(text) ? 'translated' : 'initial'}">`,
    `    <source>${source}</source>`,
    `    <target>${target}</target>`,
    '  </segment>',
    '</unit>',
  ]
}

export function writeXliff(version: '1.2' | '2.0', job: XliffJob): Buffer {
  const { sourceLanguage, language } = job
  const name = xml(tidy(job.name))
  const root = `<xliff xmlns="urn:oasis:names:tc:xliff:document:${version}" version="${version}"`
  const units = job.texts.flatMap((text, index) => (version === '1.2' ? unit12 : unit20)(text, job, index))
  const lines =
    version === '1.2'
      ? [
          `${root}>`,
          `  <file original="${name}" datatype="plaintext" source-language="${sourceLanguage}" target-language="${language}">`,
          '    <body>',
          ...units.map((line) => `      ${line}`),
          '    </body>',
        ]
      : [
          `${root} srcLang="${sourceLanguage}" trgLang="${language}">`,
          `  <file id="f1" original="${name}">`,
          ...units.map((line) => `    ${line}`),
        ]
  return Buffer.from(
    ['<?xml version="1.0" encoding="UTF-8"?>', ...lines, '  </file>', '</xliff>', ''].join('\n'),
  )
}
