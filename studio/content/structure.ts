import { DocumentsIcon } from '@sanity/icons/Documents'
import { SearchIcon } from '@sanity/icons/Search'
import type { DefaultDocumentNodeResolver, StructureResolver } from 'sanity/structure'
import { stepDocumentTypes } from '#core/content/document-types.ts'
import { documentViews } from '../funnel-extras.ts'
import { apiVersion } from './api-version.ts'
import { documentChild, funnelStructure } from './screens/funnel-structure.tsx'
import { SearchPane } from './search/search-pane.tsx'

export const defaultDocumentNode: DefaultDocumentNodeResolver = (S, { schemaType }) =>
  S.document().views([
    S.view.form(),
    ...documentViews
      .filter(({ isFor }) => isFor(schemaType))
      .map(({ id, title, icon, component }) => S.view.component(component).id(id).title(title).icon(icon)),
  ])

export const structure: StructureResolver = (S, context) => {
  const listOf = (type: string, title: string, ...sortedBy: string[]) => {
    const list = S.documentTypeList(type).title(title)
    return S.documentTypeListItem(type)
      .title(title)
      .child(
        sortedBy.length > 0
          ? list.defaultOrdering(sortedBy.map((field) => ({ field, direction: 'asc' })))
          : list,
      )
  }
  const singleton = (type: string) =>
    S.documentTypeListItem(type).child(S.document().schemaType(type).documentId(type))

  const funnels = S.documentTypeList('funnel')
    .title('Funnels')
    .defaultOrdering([{ field: 'title', direction: 'asc' }])
    .child((id) => funnelStructure(S, context, id))
    // A link to one of a funnel's fields needs its form, and a funnel here opens as a list of screens.
    // Sanity sends such links to any list that has the default filter, whatever canHandleIntent says.
    .apiVersion(apiVersion)
    .filter('_type == "funnel"')
    .canHandleIntent((intent, { type }) => intent === 'create' && type === 'funnel')

  const steps = S.documentList()
    .id('steps')
    .title('All steps')
    .apiVersion(apiVersion)
    .filter('_type in $types')
    .params({ types: stepDocumentTypes })
    .initialValueTemplates(stepDocumentTypes.map((type) => S.initialValueTemplateItem(type)))
    .canHandleIntent((_intent, { type }) => stepDocumentTypes.includes(type ?? ''))

  const search = S.component(SearchPane)
    .id('search')
    .title('Find a sentence')
    .currentMaxWidth(420)
    .maxWidth(640)
    .child(documentChild(S, context))

  return S.list()
    .id('content')
    .title('Content')
    .items([
      S.documentTypeListItem('funnel').title('Funnels').child(funnels),
      listOf('experiment', 'Experiments'),
      S.listItem().id('search').title('Find a sentence').icon(SearchIcon).child(search),
      S.divider().title('Parts of funnels'),
      S.listItem().id('steps').title('All steps').icon(DocumentsIcon).child(steps),
      listOf('test', 'Tests'),
      listOf('paywall', 'Paywalls', 'title'),
      listOf('tariffSet', 'Tariff sets', 'title'),
      listOf('tariff', 'Tariffs', 'currencyCode', 'fullPrice', 'introPrice'),
      listOf('offer', 'Offers'),
      listOf('review', 'Reviews'),
      S.divider().title('Whole site'),
      singleton('brand'),
      singleton('siteSettings'),
      listOf('interfaceStrings', 'Interface texts', 'group'),
      listOf('mailTemplate', 'Mails', 'kind'),
      listOf('legalText', 'Legal texts', 'kind'),
      listOf('region', 'Regions', 'title'),
      listOf('language', 'Languages', 'title'),
    ])
}
