import { DocumentsIcon } from '@sanity/icons/Documents'
import type { StructureResolver } from 'sanity/structure'
import { stepDocumentTypes } from '#core/content/document-types.ts'
import { apiVersion } from './api-version.ts'
import { funnelScreens } from './funnel-screens.ts'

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
    .child((id) => funnelScreens(S, context, id))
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

  return S.list()
    .id('content')
    .title('Content')
    .items([
      S.documentTypeListItem('funnel').title('Funnels').child(funnels),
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
