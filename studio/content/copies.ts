import { stepTypeOf } from '#core/content/document-types.ts'
import { newId } from '#schemas/fields/new-id.ts'

type Document = { _type: string } & Record<string, unknown>

/** A duplicate gets ids of its own. Its answers keep theirs, which only need to differ within a step. */
export function asCopy<Copied extends Document>(document: Copied): Copied {
  const named =
    typeof document.title === 'string' ? { ...document, title: `${document.title} (copy)` } : document
  if (stepTypeOf(document._type)) return { ...named, stepId: newId('step') }
  if (document._type === 'offer') return { ...named, offerId: newId('offer') }
  if (document._type === 'test') return { ...named, id: newId('test') }
  if (document._type === 'experiment') {
    const unstarted = { status: 'draft', startedAt: undefined, stoppedAt: undefined, winner: undefined }
    return { ...named, ...unstarted, experimentId: newId('experiment') }
  }
  if (document._type === 'funnel') return { ...named, funnelId: newId('funnel'), formerIds: [] }
  return named
}

export { formerIdsAfter } from '#core/publishing/former-ids.ts'
