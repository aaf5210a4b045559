import { siteDocumentTypes, stepTypeOf } from '#core/content/document-types.ts'
import { cleanString, compareText, objectsIn } from '#core/content/raw.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { reachedFrom, type DocumentsById } from '#core/publishing/references.ts'

export const titleOf = (funnel: ContentDocument): string =>
  cleanString(funnel.title) ?? cleanString(funnel.funnelId) ?? 'Untitled funnel'

export const funnelsIn = (documents: DocumentsById): ContentDocument[] =>
  [...documents.values()]
    .filter(({ _type }) => _type === 'funnel')
    .sort((a, b) => compareText(titleOf(a), titleOf(b)))

/** The funnel as it would be with a step, paywall or offer that no funnel has yet. */
function borrowing(funnel: ContentDocument, { _id, _type }: ContentDocument): ContentDocument | undefined {
  const reference = { _type: 'reference', _key: 'preview', _ref: _id }
  if (_type === 'paywall') return { ...funnel, paywall: reference }
  if (_type === 'offer') return { ...funnel, offers: [reference] }
  if (!stepTypeOf(_type)) return undefined
  const block = { _key: 'preview', blockId: 'preview', steps: [reference] }
  return { ...funnel, blocks: [...objectsIn(funnel.blocks), block] }
}

/** The funnel to preview: the one named, unless a document is asked for that only others use. */
export function chooseFunnel(
  documents: DocumentsById,
  funnelId: string | undefined,
  documentId: string | undefined,
) {
  const funnels = funnelsIn(documents)
  const named = funnels.find(({ _id }) => _id === funnelId)
  const document = documents.get(documentId ?? '')
  // A clone reaches all that its parent does, so the funnel with the least around it is the likeliest owner.
  const parentsOf = (funnel: ContentDocument) =>
    reachedFrom(funnel._id, documents).filter(({ _type }) => _type === 'funnel').length
  const ranked = () => funnels.toSorted((a, b) => parentsOf(a) - parentsOf(b))
  if (document?._type === 'funnel') return { funnel: document, isBorrowed: false }
  if (!document) {
    const funnel = funnelId ? named : funnels[0]
    return funnel && { funnel, isBorrowed: false }
  }
  const uses = (funnel: ContentDocument) => reachedFrom(funnel._id, documents).includes(document)
  const user = named && uses(named) ? named : ranked().find(uses)
  if (user) return { funnel: user, isBorrowed: false }
  const host = named ?? ranked()[0]
  const borrower = host && borrowing(host, document)
  return host && { funnel: borrower ?? host, isBorrowed: borrower !== undefined }
}

/** All that one funnel's compile reads, with the funnel first and what it refers to by nearness. */
export function documentsFor(funnel: ContentDocument, documents: DocumentsById): ContentDocument[] {
  const own = reachedFrom(funnel._id, new Map(documents).set(funnel._id, funnel))
  const isShared = ({ _type }: ContentDocument) =>
    siteDocumentTypes.includes(_type) && _type !== 'legalText' && _type !== 'mailTemplate'
  return [...new Set([...own, ...[...documents.values()].filter(isShared)])]
}
