import type { Fields } from '../content/raw.ts'
import { priceTermsOf } from './priced-fields.ts'
import { hasRight, rightRefusals } from './rights.ts'

/** A change to a document or to its draft. No `before` is a creation, and no `after` a deletion. */
export interface Edit {
  before: Fields | undefined
  after: Fields | undefined
  /** The published document as it stood before. For a change to that one, it is `before`. */
  published: Fields | undefined
}

/** Why this role may not make this change, or undefined if it may. */
export function editRefusal(role: string, edit: Edit, isDraft: boolean): string | undefined {
  if (!hasRight(role, 'content')) return rightRefusals.content
  if (hasRight(role, 'prices')) return undefined
  // Without a draft, what an editor sees is the published document.
  const beneath = isDraft ? edit.published : undefined
  const termsOf = (document: Fields | undefined) => priceTermsOf(document ?? beneath, !edit.published)
  return termsOf(edit.before) === termsOf(edit.after) ? undefined : rightRefusals.prices
}
