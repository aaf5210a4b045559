import type { TranslationRow } from '../api/translation-routes.ts'
import type { PlaceholderRule } from '../content/uses.ts'

/** One text in one language, at the place where its translation is stored. */
export interface Translatable extends Omit<TranslationRow, 'status' | 'stamp'> {
  /** It has no translation, and visitors do not miss one. */
  isCovered: boolean
  allowed: PlaceholderRule
  /** The placeholders that a translation has to keep. */
  kept: string[]
  /** A plural form's entry, to add to `entries` if the document lacks it. */
  newEntry?: { _key: string; key: string }
}
