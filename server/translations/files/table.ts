import type { FileRow } from '#core/translations/plan-import.ts'
import type { Translatable } from '#core/translations/text.ts'
import { FileFault, requireFewRows, type TranslationFile } from './file.ts'

export const header = ['key', 'source', 'target', 'context']
/** How far down the header may be, under titles and notes. */
export const mostTitleRows = 30

export const noHeader = () =>
  new FileFault(
    'The file has no row that names the columns “key” and “target”. Keep the header of the export.',
  )

export const contextOf = ({ context, origin }: Translatable): string =>
  origin ? `${context}. ${origin}` : context

/** The four columns leave no other room for the language. */
export const cellsOf = (text: Translatable, language: string): string[] => [
  text.key,
  text.source,
  text.target,
  `${contextOf(text)} [into ${language}]`,
]

export const languageHintIn = (text: string): string | undefined => /\[into ([\w-]{2,35})\]/.exec(text)?.[1]

/** Apostrophes count too, so that taking one off again is never a guess. */
const formulaStart = /^'*[=+\-@＝＋－＠]/
export const defused = (cell: string): string => (formulaStart.test(cell) ? `'${cell}` : cell)
const restored = (cell: string) => (cell.startsWith("'") && formulaStart.test(cell) ? cell.slice(1) : cell)

const aliases: Record<string, RegExp> = {
  key: /^(key|id|string ?id)$/,
  source: /^(source|original)( ?text)?( ?\(.*\))?$/,
  target: /^(target|translation)( ?text)?( ?\(.*\))?$/,
  context: /^context$/,
}

const columnsNamed = (cells: unknown[], name: string) => {
  const names = cells.map((cell) =>
    (typeof cell === 'string' ? cell : '').replaceAll('_', ' ').trim().toLowerCase(),
  )
  const exact = names.flatMap((each, index) => (each === name ? [index] : []))
  return exact.length > 0 ? exact : names.flatMap((each, index) => (aliases[name]?.test(each) ? [index] : []))
}

export const isHeader = (cells: unknown[]): boolean =>
  columnsNamed(cells, 'key').length > 0 && columnsNamed(cells, 'target').length > 0

const textIn = (cell: unknown) =>
  typeof cell === 'string' ? restored(cell.trim()) : typeof cell === 'number' ? String(cell) : ''

/** `names` is the header, and `firstRow` the number of the row after it. */
export function readTable(
  names: unknown[],
  body: unknown[][],
  firstRow: number,
  isCsv: boolean,
): TranslationFile {
  const [key, source, target, context] = header.map((name) => {
    const [column = -1, another] = columnsNamed(names, name)
    if (another !== undefined) throw new FileFault(`The file has two “${name}” columns. Remove one.`)
    return column
  }) as [number, number, number, number]

  function faultIn(cells: unknown[]): string | undefined {
    if (isCsv && cells.slice(names.length).some(textIn))
      return 'It has more cells than the header. Put quotes around a text that holds the separator.'
    return cells[target] instanceof Date || typeof cells[target] === 'boolean'
      ? 'The spreadsheet has made a date or a truth value of this cell. Format it as text, and type it again.'
      : undefined
  }

  const rows = body.flatMap((cells, index): FileRow[] => {
    const row = { key: textIn(cells[key]), source: textIn(cells[source]), target: textIn(cells[target]) }
    const isRemark = cells.filter(textIn).length <= 1 && !row.target && !/^\S+:\S+$/.test(row.key)
    if (isRemark || (textIn(names[key]) === row.key && isHeader(cells))) return []
    return [
      {
        ...row,
        at: `row ${firstRow + index}`,
        fault: faultIn(cells),
        isNumber: typeof cells[target] === 'number',
      },
    ]
  })
  requireFewRows(rows.length)
  const hints = new Set(body.flatMap((cells) => languageHintIn(textIn(cells[context])) ?? []))
  if (hints.size > 1)
    throw new FileFault(
      `The file joins exports for ${[...hints].slice(0, 5).join(' and ')}. Import one language at a time.`,
    )
  return { rows, language: [...hints][0] }
}
