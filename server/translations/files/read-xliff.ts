import { SaxesParser } from 'saxes'
import { translationLimits } from '#core/api/translation-routes.ts'
import type { FileRow } from '#core/translations/plan-import.ts'
import { FileFault, requireFewRows, type TranslationFile } from './file.ts'

interface Element {
  name: string
  attributes: Record<string, string | undefined>
  children: (Element | string)[]
  line: number
  keepsSpace: boolean
}

function parseXml(text: string): Element | undefined {
  const top: Element = { name: '', attributes: {}, children: [], line: 0, keepsSpace: false }
  const open = [top]
  const parser = new SaxesParser()
  const add = (child: Element | string) => void open.at(-1)?.children.push(child)
  parser.on('doctype', () => {
    throw new FileFault('The file has a DOCTYPE. DTDs and entities are not read: remove that line.')
  })
  parser.on('error', ({ message }) => {
    throw new FileFault(
      `The XML is broken in line ${parser.line}: ${message.replace(/^[\d:]+ /, '').slice(0, 200)}`,
    )
  })
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > translationLimits.depth)
      throw new FileFault(`The XML is nested more than ${translationLimits.depth} deep, which is the limit.`)
    const space = attributes['xml:space']
    const keepsSpace = space ? space === 'preserve' : (open.at(-1)?.keepsSpace ?? false)
    const element = {
      name: name.replace(/^.*:/, ''),
      attributes,
      children: [],
      line: parser.line,
      keepsSpace,
    }
    add(element)
    open.push(element)
  })
  parser.on('closetag', () => void open.pop())
  parser.on('text', add)
  parser.on('cdata', add)
  parser.write(text).close()
  return childrenOf(top, 'xliff')[0]
}

const childrenOf = (parent: Element | undefined, ...names: string[]): Element[] =>
  (parent?.children ?? [])
    .filter((child) => typeof child !== 'string')
    .filter(({ name }) => names.includes(name))

const unitsIn = (parent: Element): Element[] =>
  childrenOf(parent, 'body', 'group', 'unit', 'trans-unit').flatMap((child) =>
    child.name.endsWith('unit') ? [child] : unitsIn(child),
  )

/** Inline codes become what they stand for. Marks, and codes that stand for nothing known, leave their words. */
function contentOf(element: Element | undefined, data: Map<string | undefined, string>): string {
  const pieces = element?.children.map((child) => {
    // Indentation is the formatter's, unless the file says to keep it.
    if (typeof child === 'string') return element.keepsSpace ? child : child.replace(/\s+/g, unindented)
    const { name, attributes: has } = child
    const inside = contentOf(child, data)
    const original = (ref: string | undefined) => (ref ? data.get(ref) : undefined)
    if (name === 'cp')
      return /^[\da-f]{1,5}$/i.test(has.hex ?? '') ? String.fromCodePoint(Number(`0x${has.hex}`)) : ''
    if (name === 'pc' && has.dataRefStart)
      return (original(has.dataRefStart) ?? '') + inside + (original(has.dataRefEnd) ?? '')
    if (name === 'pc' || name === 'g')
      return has.ctype === 'bold' || has.subType === 'xlf:b' ? `<b>${inside}</b>` : inside
    const lineBreak = has.ctype === 'lb' || has.subType === 'xlf:lb' ? '\n' : ''
    return original(has.dataRef) ?? (inside || (has['equiv-text'] ?? has.equiv ?? lineBreak))
  })
  return pieces?.join('') ?? ''
}

const unindented = (space: string) => (/\n[ \t]/.test(space) ? ' ' : space)

function rowOf(unit: Element): FileRow {
  const originals = childrenOf(childrenOf(unit, 'originalData')[0], 'data')
  const data = new Map(originals.map((each) => [each.attributes.id, contentOf(each, new Map())]))
  const parts = (unit.name === 'unit' ? childrenOf(unit, 'segment', 'ignorable') : [unit]).map(
    (part, index) => {
      const [target] = childrenOf(part, 'target')
      const source = contentOf(childrenOf(part, 'source')[0], data)
      const written = contentOf(target, data)
      const isIgnorable = part.name === 'ignorable'
      // Some tools fill an untranslated target with a copy of its source.
      const isCopy = written === source && /^(new|needs-translation)$/.test(target?.attributes.state ?? '')
      const text = isIgnorable && !target ? source : isCopy ? '' : written
      return { source, text, isIgnorable, order: Number(target?.attributes.order ?? index + 1) }
    },
  )
  const segments = parts.filter(
    ({ isIgnorable, source }) => !isIgnorable && (parts.length === 1 || source.trim()),
  )
  const done = segments.filter(({ text }) => text.trim()).length
  const joined = (texts: string[]) =>
    (unit.keepsSpace ? texts.join('') : texts.join('').replace(/ {2,}/g, ' ')).trim()
  const { resname, name, id = '' } = unit.attributes
  return {
    key: (id.includes(':') ? id : (resname ?? name ?? id)).trim(),
    source: joined(parts.map(({ source }) => source)),
    target: done > 0 ? joined(parts.toSorted((a, b) => a.order - b.order).map(({ text }) => text)) : '',
    at: `line ${unit.line}`,
    fault: done > 0 && done < segments.length ? 'Only some of its segments are translated.' : undefined,
  }
}

/** Versions 1.x and 2.x. */
export function readXliff(text: string): TranslationFile {
  const root = parseXml(text.trimStart())
  if (!root) throw new FileFault('The file is XML, but not XLIFF.')
  const files = childrenOf(root, 'file')
  const named = [root.attributes.trgLang, ...files.map(({ attributes }) => attributes['target-language'])]
  const [language, another] = new Set(named.filter(Boolean))
  if (another)
    throw new FileFault(`The file holds both ${language} and ${another}. Import one language at a time.`)
  const units = files.flatMap(unitsIn)
  requireFewRows(units.length)
  return { rows: units.map(rowOf), language, isLanguageDeclared: true }
}
