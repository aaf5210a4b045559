import type { StoredDocument } from '../types.ts'

/** A Mendoza patch whose one instruction is "the value is this". The Studio tracks `_rev` apart from it. */
function replaceWith(document: StoredDocument | null | undefined) {
  return [0, document ? { ...document, _rev: undefined } : null]
}

export const effectsOf = (
  before: StoredDocument | null | undefined,
  after: StoredDocument | null | undefined,
) => ({
  apply: replaceWith(after),
  revert: replaceWith(before),
})
