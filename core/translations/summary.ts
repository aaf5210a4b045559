import type { TranslationReport } from '../api/translation-routes.ts'
import { languageName } from '../checks/wordings.ts'

export const textCount = (count: number): string => `${count} ${count === 1 ? 'text' : 'texts'}`

export function summaryOf({ locale, changes, unchanged, empty, problems }: TranslationReport): string {
  const skipped = problems.filter(({ isSkipped }) => isSkipped).length
  const rest = `${unchanged} unchanged, ${empty} empty, ${skipped} left out`
  return `${languageName(locale)}: ${textCount(changes.length)} to change, ${rest}.`
}
