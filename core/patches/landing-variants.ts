import type { Entry } from '../content/entry.ts'
import { holdsValue, type FieldPatch } from './patch.ts'

const variantFields = [
  ['heading', 'copy'],
  ['subHeading', 'copy'],
  ['image', 'picture'],
] as const

/** A variant is a row of a table, and each cell that is filled in is a patch to the landing. */
export const patchesOfVariant = (variant: Entry): FieldPatch[] =>
  variantFields
    .filter(([field, kind]) => holdsValue(variant, kind, field))
    .map(([field, kind]) => ({
      type: 'field',
      source: variant,
      targetId: undefined,
      path: `welcomeScreen.${field}`,
      value: { kind, field },
      isRemoved: false,
      replaced: [],
    }))
