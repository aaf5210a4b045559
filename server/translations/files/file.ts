import { translationLimits } from '#core/api/translation-routes.ts'
import type { FileRow } from '#core/translations/plan-import.ts'

/** Its message is a sentence fit to show. */
export class FileFault extends Error {}

export interface TranslationFile {
  rows: FileRow[]
  language?: string | undefined
  /** XLIFF declares its language, whereas a table only keeps a hint from its export. */
  isLanguageDeclared?: boolean
  /** Set when the file is not Unicode. */
  legacyEncoding?: string | undefined
}

export function requireFewRows(count: number): void {
  if (count > translationLimits.rows)
    throw new FileFault(`The file has more than ${translationLimits.rows} rows, which is the limit.`)
}
