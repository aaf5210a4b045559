import { EditIcon } from '@sanity/icons/Edit'
import { map, takeWhile, type Observable } from 'rxjs'
import type { StructureBuilder, StructureResolverContext } from 'sanity/structure'
import { previewText } from '#schemas/fields/preview-text.ts'
import type { FunnelScreensQueryResult } from '#schemas/generated/sanity-types.ts'
import { funnelScreensQuery } from '#schemas/queries.ts'
import { apiVersion } from './api-version.ts'

type Funnel = NonNullable<FunnelScreensQueryResult>
type Screen = { _id: string; _type: string } | null | undefined

/** Titled groups of the funnel's documents, in the order that a visitor meets them. */
function groupsOf(funnel: Funnel): [title: string, screens: Screen[]][] {
  const blocks = (funnel.blocks ?? []).map((block): [string, Screen[]] => [
    previewText(block.title) || `Block: ${block.blockId}`,
    [
      ...(block.steps ?? []).flatMap((step) => [
        step,
        ...(block.additionalSteps ?? [])
          .filter(({ afterId }) => afterId === step?._id)
          .map((extra) => extra.step),
      ]),
      block.test,
      ...(block.testBreaks ?? []).map((pause) => pause.step),
    ],
  ])
  const countryOffers = (funnel.countryOffers ?? []).flatMap(({ offers }) => offers ?? [])
  return [
    ...blocks,
    ['Paywall', funnel.pages],
    ['Prices', funnel.sets],
    ['Offers', [...(funnel.offers ?? []), ...countryOffers]],
  ]
}

function listOf(S: StructureBuilder, funnel: Funnel) {
  const listed = new Set([funnel._id])
  const groups = groupsOf(funnel).flatMap(([title, screens]) => {
    // A list refuses to show one document twice.
    const items = screens.flatMap((screen) => {
      if (!screen || listed.has(screen._id)) return []
      listed.add(screen._id)
      return S.documentListItem().id(screen._id).schemaType(screen._type)
    })
    return items.length > 0 ? [S.divider().title(title), ...items] : []
  })
  const form = S.document().schemaType('funnel').documentId(funnel._id)
  return S.list()
    .id(funnel._id)
    .title(funnel.title ?? 'Funnel')
    .items([
      S.listItem().id('form').title('Landing, order and settings').icon(EditIcon).child(form),
      ...groups,
    ])
}

/** A funnel opens as the list of its screens. One that is being created opens as its form, and stays so. */
export function funnelScreens(S: StructureBuilder, { documentStore }: StructureResolverContext, id: string) {
  const form = S.document().schemaType('funnel').documentId(id)
  const funnels: Observable<FunnelScreensQueryResult> = documentStore.listenQuery(
    { fetch: funnelScreensQuery, listen: '*[_id in [$id, $draftId]]' },
    { id, draftId: `drafts.${id}` },
    { apiVersion, perspective: 'drafts' },
  )
  return funnels.pipe(
    takeWhile((funnel) => funnel !== null, true),
    map((funnel) => (funnel ? listOf(S, funnel) : form)),
  )
}
