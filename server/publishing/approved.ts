import type { StaffMember } from '#core/api/staff-routes.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { formerIdsAfter } from '#core/publishing/former-ids.ts'
import { withStrongReferences } from '#core/publishing/references.ts'
import { titleOf } from '#core/publishing/titles.ts'
import { editRefusal } from '#core/staff/edit-refusal.ts'
import { StatusError } from '../http/failure.ts'
import { contentHashOf, contentOf } from '../versions/fingerprints.ts'
import type { Workspace } from './workspace.ts'

/** One document of a publication, exactly as it will go out. */
export interface Approved {
  document: ContentDocument
  /** The draft goes when this is published, unless it has been edited since. Absent in a rollback. */
  draftRevision?: string
  /** The content hashes that it may replace. Anything else was published behind its back. */
  replaces: (string | null)[]
  editedBy?: string | undefined
}

export const hashOrNull = (document: ContentDocument | undefined) =>
  document ? contentHashOf(document) : null

/** These drafts as they would be published together. An id with no draft is passed over. */
export function approve({ drafts, published }: Workspace, ids: string[]): Approved[] {
  const chosen = new Set(ids.filter((id) => drafts.has(id)))
  const exists = (id: string) => chosen.has(id) || published.byId.has(id)
  return [...drafts]
    .filter(([id]) => chosen.has(id))
    .map(([_id, draft]) => {
      const current = published.byId.get(_id)
      const formerIds = draft._type === 'funnel' ? formerIdsAfter(current, draft) : undefined
      return {
        document: withStrongReferences({ ...contentOf(draft), _id, ...(formerIds && { formerIds }) }, exists),
        draftRevision: String(draft._rev),
        replaces: [hashOrNull(current)],
      }
    })
}

export function refusalFor(
  { role }: StaffMember,
  after: ContentDocument,
  { published }: Workspace,
): string | undefined {
  const before = published.byId.get(after._id)
  return editRefusal(role, { before, after, published: before }, false)
}

/** The store would refuse as well, but for a scheduled publish only when it is due. */
export function requireRole(member: StaffMember, approved: Approved[], workspace: Workspace): void {
  for (const { document } of approved) {
    const refusal = refusalFor(member, document, workspace)
    if (refusal)
      throw new StatusError(403, 'operationLocked', `${refusal} This would change “${titleOf(document)}”.`)
  }
}
