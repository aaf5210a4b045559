import type { StaffMember } from '#core/api/staff-routes.ts'
import type { Entry } from '#core/content/entry.ts'
import type { Adoption } from '#core/experiments/adopt.ts'
import { funnelIdIn } from '#core/experiments/documents.ts'
import { draftIdOf, type ContentDocument } from '#core/publishing/drafts.ts'
import { subjectOf } from '#core/publishing/subjects.ts'
import { subjectTitle } from '#core/publishing/titles.ts'
import { StoreRefusal } from '../content-store/content-store.ts'
import type { AppContext } from '../context.ts'
import { hashOrNull, type Approved } from '../publishing/approved.ts'
import { addPublication } from '../publishing/repository.ts'
import { readWorkspace, type Workspace } from '../publishing/workspace.ts'
import { writeApproved } from '../publishing/write.ts'
import { contentOf } from '../versions/fingerprints.ts'

const mostTries = 3

export const asApproved = (document: ContentDocument, { published }: Workspace): Approved => ({
  document: contentOf(document),
  replaces: [hashOrNull(published.byId.get(document._id))],
})

function changed(document: ContentDocument, id: string, changes: Adoption[]): ContentDocument {
  const fields = changes.reduce<object>(
    (each, { id: to, change }) => (to === id ? change({ ...each }) : each),
    document,
  )
  // As it will be stored, with no field that is undefined.
  return JSON.parse(JSON.stringify(fields)) as ContentDocument
}

/** Someone may be typing in one of them, and then it is read again. */
async function changeDrafts(
  context: AppContext,
  member: StaffMember,
  changes: Adoption[],
  tries = 1,
): Promise<void> {
  const { drafts } = await readWorkspace(context)
  const mutations = [...drafts]
    .filter(([id]) => changes.some((each) => each.id === id))
    .flatMap(([id, draft]) => [
      { patch: { id: draftIdOf(id), ifRevisionID: draft._rev, unset: ['_guard'] } },
      { createOrReplace: changed(contentOf(draft), id, changes) },
    ])
  if (mutations.length === 0) return
  await context.store.mutate(mutations, member).catch((error: unknown) => {
    const isOvertaken = error instanceof StoreRefusal && error.status === 409 && tries < mostTries
    return isOvertaken ? changeDrafts(context, member, changes, tries + 1) : Promise.reject(error)
  })
}

interface Publish {
  experiment: Entry
  /** For the funnel's list of versions. */
  note: string
  approved?: Approved[]
  /** To published documents. Their drafts get the same, and stay drafts. */
  changes?: Adoption[]
}

/** A publish like any other: checked, refused to a role that may not make it, and written in one transaction. */
export async function publishChanges(
  context: AppContext,
  member: StaffMember,
  workspace: Workspace,
  publish: Publish,
) {
  const { experiment, note, changes = [] } = publish
  const { published } = workspace
  const edited = [...new Set(changes.map(({ id }) => id))].flatMap((id) => published.byId.get(id) ?? [])
  const approved =
    publish.approved ?? edited.map((each) => asApproved(changed(each, each._id, changes), workspace))
  const funnel = published.byId.get(funnelIdIn(experiment.fields) ?? '')
  const subject = funnel && subjectOf(funnel._id)
  const transactionId = await writeApproved(context, subject, approved, member)
  await changeDrafts(context, member, changes)
  if (!transactionId || !subject) return
  await addPublication(context.db, {
    transactionId,
    subject,
    title: subjectTitle(subject, published),
    state: 'published',
    approved,
    authorId: member.id,
    authorName: member.name,
    senderId: member.id,
    note,
    messages: [],
    createdAt: context.clock.now(),
  })
}
