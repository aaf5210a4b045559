import type { RouteInput } from '#core/api/contract.ts'
import { ApiError } from '#core/api/errors.ts'
import type { PreviewScreen, SharedPreview, StaffPreview } from '#core/preview/model.ts'
import { draftIdOf, publishedIdOf, withDrafts, type ContentDocument } from '#core/publishing/drafts.ts'
import { byId, reachedFrom, type DocumentsById } from '#core/publishing/references.ts'
import { deriveToken } from '../accounts/secrets.ts'
import type { AppContext } from '../context.ts'
import { StatusError } from '../http/failure.ts'
import { chooseArm } from './choose-arm.ts'
import { chooseFunnel, documentsFor, funnelsIn, titleOf } from './choose-funnel.ts'
import { readdressDraftPictures } from './pictures.ts'
import { compileOffThread } from './preview-compiler.ts'
import { openLink } from './share-links.ts'

const noFunnel = () =>
  new StatusError(404, 'validationFailed', 'There is no such funnel. It may have been deleted.')

async function drafts({ content }: AppContext, unsaved?: ContentDocument): Promise<DocumentsById> {
  // With no revision, nothing that is worked out from it is remembered.
  const typed = unsaved ? [{ ...unsaved, _id: draftIdOf(publishedIdOf(unsaved._id)), _rev: undefined }] : []
  return byId(withDrafts([...(await content.documents()), ...typed]))
}

export async function requireFunnel(context: AppContext, id: string) {
  const documents = await drafts(context)
  const funnel = documents.get(id)
  if (funnel?._type !== 'funnel') throw noFunnel()
  return { funnel, documents }
}

/** The screen that is edited in this document, or else one whose document refers to it, as for a review. */
function screenOf(documentId: string, screens: PreviewScreen[], documents: DocumentsById) {
  const own = screens.find(({ document }) => document?.id === documentId)
  if (own) return own
  if (documents.get(documentId)?._type.startsWith('tariff'))
    return screens.find(({ key }) => key === 'paywall')
  return screens.find(
    ({ document }) =>
      document &&
      document.type !== 'funnel' &&
      reachedFrom(document.id, documents).some(({ _id }) => _id === documentId),
  )
}

export async function staffPreview(
  context: AppContext,
  input: RouteInput<'POST /admin/preview'>,
): Promise<StaffPreview> {
  const documents = await drafts(context, input.unsaved)
  const tested = input.arm ? chooseArm(documents, input.arm) : undefined
  const chosen = tested ?? chooseFunnel(documents, input.funnel, input.document)
  if (!chosen) throw noFunnel()
  const { problems, content } = await compileOffThread({
    documents: [...new Set([...documentsFor(chosen.funnel, documents), ...(tested?.needs ?? [])])],
    arm: tested?.arm,
    language: input.language,
    isForEditing: true,
  })
  if (!content)
    throw new ApiError('validationFailed', problems[0]?.message ?? 'This funnel cannot be shown yet.')
  await readdressDraftPictures(context, content, (name) => `/api/admin/preview/picture?name=${name}`)
  return {
    ...content,
    ...(tested?.editedIn && {
      screens: content.screens.map((screen) => ({ ...screen, document: tested.editedIn })),
    }),
    arms: tested?.arms,
    features: tested?.features,
    funnel: chosen.funnel._id,
    funnels: funnelsIn(documents).map((funnel) => ({ id: funnel._id, title: titleOf(funnel) })),
    problems,
    documentScreen: input.document && screenOf(input.document, content.screens, documents)?.key,
    isBorrowed: chosen.isBorrowed,
  }
}

/** Lets a link fetch the pictures of its own funnel, and no others. */
export const pictureSignature = ({ rootSecret }: AppContext, linkId: string, name: string): string =>
  deriveToken(rootSecret, 'preview-picture', `${linkId} ${name}`)

export async function sharedPreview(
  context: AppContext,
  token: string,
  language: string | undefined,
): Promise<SharedPreview> {
  const link = await openLink(context, token)
  await context.limits.consume('previewsByLink', link.id)
  const { funnel, documents } = await requireFunnel(context, link.funnelDocumentId)
  const { content } = await compileOffThread({
    documents: documentsFor(funnel, documents),
    language,
    isForEditing: false,
  })
  if (!content)
    throw new ApiError('validationFailed', 'This draft cannot be shown yet. Tell whoever sent the link.')
  await readdressDraftPictures(context, [content.quiz, content.sale], (name) => {
    const query = new URLSearchParams({ token, name, signature: pictureSignature(context, link.id, name) })
    return `/api/preview/picture?${query.toString()}`
  })
  // The site's own drafts, such as a new brand, are no part of the funnel that was shared.
  const { site } = context.content.site(content.language)
  return { ...content, site, expiresAt: link.expiresAt.toISOString() }
}
