import { warning, type Finding } from '../checks/check.ts'
import { Entry } from '../content/entry.ts'
import type { Library } from '../content/library.ts'
import { objectsIn, type Fields } from '../content/raw.ts'
import { isSet } from './inherit.ts'

/**
 * Leaves out the inherited offers that have no price in a clone's currency, and adds a warning for each.
 * Otherwise a new offer in the parent would hold back every region.
 */
export function withPricedOffers(
  funnel: Fields,
  clone: Entry,
  library: Library,
  findings: Finding[],
): Fields {
  const currency = library.target(new Entry(funnel.region))?.string('currencyCode')
  if (!currency) return funnel
  const isPriced = (reference: Fields) => {
    const offer = library.target(new Entry(reference))
    if (!offer?.has('currencyCode') || offer.string('currencyCode') === currency) return true
    const sentence = `${offer.name} has no price in ${currency}, so ${clone.name} does not show it.`
    findings.push(warning(clone, 'patches', sentence))
    return false
  }
  const priced = (list: Fields) => ({ ...list, offers: objectsIn(list.offers).filter(isPriced) })
  return {
    ...(isSet(clone.fields.offers) ? funnel : priced(funnel)),
    ...(!isSet(clone.fields.countryOffers) && { countryOffers: objectsIn(funnel.countryOffers).map(priced) }),
  }
}
