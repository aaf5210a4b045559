import type { TranslationReport } from '../api/translation-routes.ts'
import { remember } from '../content/entry.ts'
import { quoted } from '../content/names.ts'
import type { Edit } from './apply.ts'
import { isSameText, tidy } from './markup.ts'
import { review } from './review.ts'
import type { Translatable } from './text.ts'

/** One row or unit of a file. */
export interface FileRow {
  key: string
  /** Empty when the file does not say. */
  source: string
  target: string
  at: string
  /** Why it cannot be trusted, as a sentence. */
  fault?: string | undefined
  /** The spreadsheet holds a number, and may have made it from something like `50%`. */
  isNumber?: boolean
}

export interface Accepted extends Edit {
  at: string
  isChange: boolean
  /** The source that was translated, if that is no longer the source. */
  oldSource: string | undefined
}

export type ImportProblem = TranslationReport['problems'][number]

const questionMarks = (text: string) => text.split('?').length

/** What a spreadsheet or an old encoding has done to a cell. */
function damageIn({ target, isNumber }: FileRow, text: Translatable, isLossy: boolean): string | undefined {
  if (/^(#(NAME\?|REF!|VALUE!|ERROR!|DIV\/0!|N\/A|NUM!)|Err:\d{3})$/.test(target.trim()))
    return `The cell holds the spreadsheet error ${target}. Format it as text, and type it again.`
  if (isNumber && target !== text.source)
    return `The cell holds the number ${target}, which may not be what was typed. Format it as text, and type it again.`
  const hasLost =
    isLossy && questionMarks(target) > Math.max(questionMarks(text.source), questionMarks(text.target))
  return hasLost || target.includes('\ufffd')
    ? 'Some characters were lost when the file was saved. Save it as “CSV UTF-8” or xlsx.'
    : undefined
}

/** What a file would change. `isLossy` is for one whose encoding writes `?` for what it lacks. */
export function planImport(rows: FileRow[], texts: Map<string, Translatable>, isLossy = false) {
  const accepted: Accepted[] = []
  const problems: ImportProblem[] = []
  const byKey = new Map<string, FileRow[]>()
  const note = ({ key, at }: FileRow, kind: ImportProblem['kind'], message: string, isSkipped = true) =>
    void problems.push({ kind, key: key.slice(0, 300), at, message, isSkipped })
  let empty = 0

  for (const row of rows) {
    if (row.fault) note(row, 'invalid', row.fault)
    else if (!tidy(row.target)) empty += 1
    else if (texts.has(row.key)) remember(byKey, row.key, () => []).push(row)
    else
      note(
        row,
        'unknown_key',
        row.key ? 'Unknown key: no text has it, or its text was deleted.' : 'It has no key.',
      )
  }

  function take(row: FileRow, text: Translatable): void {
    const isSame = isSameText(row.target, text.target)
    const damage = isSame ? undefined : damageIn(row, text, isLossy)
    if (damage) return note(row, 'invalid', damage)
    const result = isSame
      ? { target: text.target, warning: undefined, fault: undefined }
      : review(text, row.target)
    const hasMoved = tidy(row.source) !== '' && !isSameText(row.source, text.source)
    if (hasMoved) {
      const message = `The source has changed since the export, from ${quoted(row.source)} to ${quoted(text.source)}.`
      note(row, 'changed_source', message, false)
    }
    if (result.fault) return note(row, result.fault.kind, result.fault.message)
    const isChange = !isSameText(result.target, text.target)
    if (isChange && result.warning) note(row, 'formatting', result.warning, false)
    accepted.push({
      text,
      target: result.target,
      at: row.at,
      isChange,
      oldSource: hasMoved ? row.source : undefined,
    })
  }

  for (const [key, [row, ...repeats]] of byKey) {
    const text = texts.get(key)
    if (!row || !text) continue
    const rival = repeats.find(({ target }) => !isSameText(target, row.target))
    if (rival) note(row, 'invalid', `This key is also in ${rival.at}, with another translation. Keep one.`)
    else take(row, text)
  }
  return { accepted, problems, empty }
}
