import { idAdvice, isSafeId } from '../content/ids.ts'
import { error, repeats, type Check, type FunnelSubject } from './check.ts'
import { countryFindings } from './countries.ts'

export const offers: Check<FunnelSubject> = function* ({ funnel, library, region, sale }) {
  const countryLists = funnel.list('countryOffers')
  const lists = [funnel, ...countryLists].map((list) => list.list('offers'))
  const all = new Set(lists.flat().flatMap((reference) => library.target(reference) ?? []))
  for (const offer of all) {
    if (!isSafeId(offer.string('offerId') ?? ''))
      yield error(offer, 'offerId', `${offer.name} needs a valid product id. ${idAdvice}`)
    if (region && offer.has('currencyCode') && offer.string('currencyCode') !== sale.currencyCode) {
      yield error(
        offer,
        'currencyCode',
        `${offer.name} is not in the currency of ${funnel.name}, which is that of ${region.name}.`,
      )
    }
  }
  for (const [offer] of repeats(all, (each) => each.string('offerId'))) {
    yield error(offer, 'offerId', `${offer.name} has the same product id as another offer of ${funnel.name}.`)
  }
  for (const list of lists) {
    for (const [reference] of repeats(list, (each) => each.string('_ref')))
      yield error(reference, '', `${reference.name} is listed twice.`)
  }
  yield* countryFindings(countryLists)
}
