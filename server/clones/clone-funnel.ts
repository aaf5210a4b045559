import { randomBytes } from 'node:crypto'
import { flowPath } from '#core/addresses.ts'
import type { RouteInput, RouteOutput } from '#core/api/contract.ts'
import { ApiError } from '#core/api/errors.ts'
import type { StaffMember } from '#core/api/staff-routes.ts'
import { CloneRefusal } from '#core/clones/clone-refusal.ts'
import { planClone } from '#core/clones/plan-clone.ts'
import { Entry } from '#core/content/entry.ts'
import { Library } from '#core/content/library.ts'
import { draftIdOf, isContentDocument, isDraftId, type ContentDocument } from '#core/publishing/drafts.ts'
import { ContentState, subjectOf } from '#core/publishing/subjects.ts'
import { StoreRefusal } from '../content-store/content-store.ts'
import type { AppContext } from '../context.ts'

type Request = RouteInput<'POST /admin/clones'>

function refuse(error: unknown): never {
  const isRefusal = error instanceof CloneRefusal || error instanceof StoreRefusal
  throw isRefusal ? new ApiError('validationFailed', error.message) : error
}

function plan(request: Request, library: Library, documents: ContentDocument[]) {
  const drafts = documents.filter(({ _id, _type }) => isDraftId(_id) && _type === 'funnel')
  try {
    return planClone(
      { ...request, isIndependent: request.independent, takesOverLink: request.takes_over_link },
      { library, drafts: drafts.map((each) => new Entry(each)), salt: randomBytes(3).toString('hex') },
    )
  } catch (error) {
    return refuse(error)
  }
}

/** One transaction. The parts are published either way: no visitor meets them until their funnel is. */
export async function cloneFunnel(
  { content, store, settings }: AppContext,
  request: Request,
  author: StaffMember,
): Promise<RouteOutput<'POST /admin/clones'>> {
  const documents = await content.documents()
  const library = new Library(documents)
  const { funnel, parts } = plan(request, library, documents)
  const documentId = String(funnel._id)

  const after = [...documents.filter(({ _id }) => !isDraftId(_id)), ...parts, funnel].filter(
    isContentDocument,
  )
  const [tried] = await content.tryOut(new ContentState(after), [subjectOf(documentId)])
  const problems = tried?.problems ?? []
  const errors = problems.filter(({ severity }) => severity === 'error').map(({ message }) => message)
  if (request.publish && errors.length > 0)
    throw new ApiError(
      'validationFailed',
      `The clone would not pass its checks, so nothing was made. ${errors.slice(0, 5).join(' ')}`,
    )

  const stored = request.publish ? funnel : { ...funnel, _id: draftIdOf(documentId) }
  await store
    .mutate(
      [...parts, stored].map((create) => ({ create })),
      author,
    )
    .catch(refuse)
  if (request.publish) await content.refresh()
  return {
    id: request.id,
    document_id: documentId,
    currency: library.target(new Entry(funnel.region))?.string('currencyCode') ?? '',
    published: request.publish,
    url: settings.publicUrl + flowPath(request.id),
    problems,
  }
}
