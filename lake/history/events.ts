import { draftIdOf, isDraftId, publishedIdOf } from '../ids.ts'
import type { LakeDatabase } from '../types.ts'
import { listRevisions } from './revisions.ts'

type Revision = Awaited<ReturnType<typeof listRevisions>>[number]

/** What one transaction did to a draft and its published document, given the revision each had before. */
interface Step {
  draft: Revision | undefined
  published: Revision | undefined
  draftRevision: string | undefined
  publishedRevision: string | undefined
  revisionId: string
}

const publishes = (step: Step) => step.published?.exists && step.draft?.exists === false

const publishEvent = ({ revisionId, draftRevision }: Step) => ({
  type: 'publishDocumentVersion',
  revisionId,
  versionRevisionId: draftRevision,
  publishCause: 'document.publish',
})

/** Plain edits are left out: the Studio works those out from the transactions. */
function draftEvent(step: Step) {
  if (publishes(step)) return publishEvent(step)
  if (!step.draft) return undefined
  if (!step.draft.exists) return { type: 'deleteDocumentVersion', versionRevisionId: step.draftRevision }
  return step.draftRevision
    ? undefined
    : { type: 'createDocumentVersion', versionRevisionId: step.revisionId }
}

function publishedEvent(step: Step) {
  const { draft, published, draftRevision, revisionId } = step
  if (publishes(step)) return publishEvent(step)
  if (!published) return undefined
  if (published.exists)
    return { type: step.publishedRevision ? 'updateLiveDocument' : 'createLiveDocument', revisionId }
  const remainingDraft = draft ? draft.exists && revisionId : draftRevision
  return remainingDraft
    ? { type: 'unpublishDocument', versionRevisionId: remainingDraft }
    : { type: 'deleteDocumentGroup' }
}

/** A document's life as the Studio's history shows it, newest first. */
export async function listEvents(db: LakeDatabase, id: string) {
  const [documentId, versionId] = [publishedIdOf(id), draftIdOf(id)]
  const revisions = await listRevisions(db, [documentId, versionId])
  const latest = new Map<string, string | undefined>()
  const events = []
  for (const [revisionId, written] of Map.groupBy(revisions, ({ transactionId }) => transactionId)) {
    const event = (isDraftId(id) ? draftEvent : publishedEvent)({
      revisionId,
      draft: written.find((one) => one.documentId === versionId),
      published: written.find((one) => one.documentId === documentId),
      draftRevision: latest.get(versionId),
      publishedRevision: latest.get(documentId),
    })
    if (event)
      events.push({
        ...event,
        documentId,
        versionId,
        author: written[0]?.author,
        timestamp: written[0]?.timestamp,
      })
    for (const one of written) latest.set(one.documentId, one.exists ? revisionId : undefined)
  }
  return events.reverse()
}
