import { cleanString } from '#core/content/raw.ts'
import { funnelIdIn } from '#core/experiments/documents.ts'
import { withoutDrafts, type ContentDocument } from '#core/publishing/drafts.ts'
import { byId, reachedFrom } from '#core/publishing/references.ts'

const mostNamed = 30

const funnelsIn = (documents: ContentDocument[]) =>
  withoutDrafts(documents).filter(({ _type }) => _type === 'funnel')

/** The published funnel with this id, then all that it and its experiments need. It stops at those that `isLeftOut`. */
export function funnelDocuments(
  documents: ContentDocument[],
  funnelId: string,
  isLeftOut = (_document: ContentDocument) => false,
): ContentDocument[] | undefined {
  const funnel = funnelsIn(documents).find((each) => cleanString(each.funnelId) === funnelId)
  if (!funnel) return undefined
  const wanted = withoutDrafts(documents).filter((each) => !isLeftOut(each))
  const experiments = wanted.filter((each) => each._type === 'experiment' && funnelIdIn(each) === funnel._id)
  const known = byId(wanted)
  return [...new Set([funnel, ...experiments].flatMap(({ _id }) => reachedFrom(_id, known)))]
}

export function noSuchFunnel(documents: ContentDocument[], funnelId: string, where: string): string {
  const ids = funnelsIn(documents).flatMap((funnel) => cleanString(funnel.funnelId) ?? [])
  return `${where} has no published funnel with the id ${funnelId}. It has: ${ids.toSorted().slice(0, mostNamed).join(', ') || 'none'}.`
}
