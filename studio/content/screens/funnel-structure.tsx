import type { ComponentType } from 'react'
import { map } from 'rxjs'
import type { ChildResolver, StructureBuilder, StructureResolverContext } from 'sanity/structure'
import type { FunnelProps } from '../../funnel-extras.ts'
import { liveDocumentsOf } from '../../kit/live-documents.ts'
import { apiVersion } from '../api-version.ts'
import { Beside } from './beside.tsx'
import { pagesOfFunnel } from './funnel-pages.ts'
import { FunnelPane } from './funnel-pane.tsx'

/** One component for every pane, since a new one for each would be mounted afresh whenever the address changes. */
function PaneOfFunnel({ options }: { options?: Record<string, unknown> }) {
  const { Content, funnelId } = options as unknown as FunnelProps & { Content: ComponentType<FunnelProps> }
  return (
    <Beside>
      <Content key={funnelId} funnelId={funnelId} />
    </Beside>
  )
}

/** Opens any document by its id. */
export function documentChild(S: StructureBuilder, context: StructureResolverContext): ChildResolver {
  const live = liveDocumentsOf(context.getClient({ apiVersion }))
  return (documentId, { params }) => {
    const formOf = (schemaType: string) => S.defaultDocument({ schemaType, documentId })
    const type = params.type ?? live.typeOf(documentId)
    return type ? formOf(type) : context.documentStore.resolveTypeForDocument(documentId).pipe(map(formOf))
  }
}

export function funnelStructure(S: StructureBuilder, context: StructureResolverContext, funnelId: string) {
  const live = liveDocumentsOf(context.getClient({ apiVersion }))
  const document = documentChild(S, context)
  const paneOf = (id: string, title: string, Content: ComponentType<FunnelProps>) =>
    S.component(PaneOfFunnel).id(id).title(title).options({ Content, funnelId })

  const isOwn = (id: string | undefined, type: string | undefined) =>
    type === 'funnel' ? id === funnelId : live.isPartOf(funnelId, id ?? '')

  return paneOf(funnelId, 'Funnel', FunnelPane)
    .minWidth(400)
    .currentMaxWidth(400)
    .maxWidth(640)
    .canHandleIntent((intent, { id, type }) => intent === 'edit' && isOwn(id, type))
    .child((id, options) => {
      const page = pagesOfFunnel().find((each) => each.id === id)
      if (page) return paneOf(page.id, page.title, page.component).minWidth(680).child(document)
      return id === funnelId
        ? S.defaultDocument({ schemaType: 'funnel', documentId: id })
        : document(id, options)
    })
}
