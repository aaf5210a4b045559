import type { SanityClient } from 'sanity'
import { Entry } from '#core/content/entry.ts'
import { Library } from '#core/content/library.ts'
import { editSteps, type Operation, type StepEdit } from '#core/patches/step-edits.ts'
import { draftIdOf, withDrafts, type ContentDocument } from '#core/publishing/drafts.ts'
import { liveDocumentsOf } from '../../kit/live-documents.ts'
import { untilAnswered } from '../../kit/until-answered.ts'
import { newKey, referenceTo } from '../references.ts'
import { blocksAfter } from './step-order.ts'

const attempts = 5
const isConflict = (error: unknown) => (error as { statusCode?: number }).statusCode === 409

export const asDraft = ({
  _rev,
  _createdAt,
  _updatedAt,
  _system,
  ...document
}: ContentDocument): ContentDocument => ({
  ...document,
  _id: draftIdOf(document._id),
})

async function attempt(
  client: SanityClient,
  funnelId: string,
  change: (funnel: ContentDocument) => Operation[],
  created: ContentDocument[],
) {
  const draftId = draftIdOf(funnelId)
  const [draft, published] = await untilAnswered(() =>
    client.getDocuments<ContentDocument>([draftId, funnelId]),
  )
  const funnel = draft ?? published
  if (!funnel) throw new Error('This funnel has been deleted.')
  const operations = change({ ...funnel, _id: funnelId })
  const mutations = [
    ...created.map((document) => ({ create: asDraft(document) })),
    // Either fails if a colleague got there first.
    draft ? { patch: { id: draftId, ifRevisionID: draft._rev, unset: [] } } : { create: asDraft(funnel) },
    ...operations.map((operation) => ({ patch: { id: draftId, ...operation } })),
  ]
  const transactionId = newKey() + newKey()
  await untilAnswered(() => client.mutate(mutations, { transactionId, returnDocuments: false }))
  await liveDocumentsOf(client).hasCaughtUp(draftId, transactionId)
}

let latest: Promise<unknown> = Promise.resolve()

/**
 * Changes the funnel's draft, and creates drafts with it, in one transaction. Changes run in the order asked,
 * and each is worked out again if a colleague's came first.
 */
export function changeFunnel(
  client: SanityClient,
  funnelId: string,
  change: (funnel: ContentDocument) => Operation[],
  created: ContentDocument[] = [],
): Promise<void> {
  async function untilSaved() {
    for (let count = 1; ; count += 1) {
      try {
        return await attempt(client, funnelId, change, created)
      } catch (error) {
        if (!isConflict(error) || count === attempts) throw error
      }
    }
  }
  const saved = latest.then(untilSaved)
  latest = saved.catch(() => undefined)
  return saved
}

/** A step that joins the funnel: one to create with the edit, or one that exists. */
export interface Joining {
  step: ContentDocument
  state: 'new' | 'draft' | 'published'
}

/** A clone records the edit as a patch. Any other funnel changes its own blocks. */
export function changeSteps(client: SanityClient, funnelId: string, edit: StepEdit, joining?: Joining) {
  function operationsOn(funnel: ContentDocument): Operation[] {
    const entry = new Entry(funnel)
    if (entry.object('basedOn').has('_ref') || edit.action === 'restore')
      return editSteps(entry, new Library(withDrafts(liveDocumentsOf(client).ofFunnel(funnelId) ?? [])), edit)
    const added = joining && referenceTo(edit.stepId, joining.step._type, joining.state === 'published')
    return [{ set: { blocks: blocksAfter(funnel, { ...edit, action: edit.action }, added) } }]
  }
  return changeFunnel(client, funnelId, operationsOn, joining?.state === 'new' ? [joining.step] : [])
}
