import type { Entry } from './entry.ts'
import type { textLimits } from './limits.ts'

export interface PlaceholderRule {
  has(name: string): boolean
  /** Ends the sentence "…, where you can use". Absent when no placeholder is filled in. */
  advice?: string
}

export const noPlaceholders: PlaceholderRule = { has: () => false }

export const placeholderList = (names: readonly string[]): PlaceholderRule => ({
  has: (name) => names.includes(name),
  advice: names.map((name) => `{{${name}}}`).join(', '),
})

export interface TextUse {
  entry: Entry
  field: string
  kind: keyof typeof textLimits
  isRequired: boolean
  placeholders: PlaceholderRule
}

/** What a compile read. The compiler itself refuses nothing; the checks look through this. */
export interface Uses {
  texts: TextUse[]
  pictures: { picture: Entry; isRequired: boolean; needsAlt: boolean }[]
  /** Empty although required, or leading to nothing published of the right type. */
  brokenReferences: Entry[]
  badValues: { entry: Entry; field: string; expected: string }[]
  lists: { entry: Entry; field: string; min: number; max: number }[]
}

export const noUses = (): Uses => ({
  texts: [],
  pictures: [],
  brokenReferences: [],
  badValues: [],
  lists: [],
})
