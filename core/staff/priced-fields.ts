import { isFields, objectsIn, type Fields } from '../content/raw.ts'
import { changesPrices } from '../experiments/documents.ts'
import { pricePatchesOf } from '../patches/price-patches.ts'

/** A funnel that was never published only picks, with these, among prices that someone with the right has made. */
export const freeWhileNew = ['tariffSets', 'region', 'basedOn']

/** By document type, the fields that decide what a buyer is charged. A path passes through lists. */
const pricedFields: Record<string, string[] | undefined> = {
  tariff: ['introPrice', 'fullPrice', 'currencyCode', 'interval', 'period', 'trial', 'renewal', 'discounted'],
  // A funnel's own price for a plan finds the plan by its key.
  tariffSet: ['tariffs._key', 'tariffs.tariff', 'tariffs.isDefault'],
  offer: ['type', 'price', 'currencyCode', 'interval', 'period', 'offerId'],
  funnel: [...freeWhileNew, 'takesOverLink'],
  region: [
    'code',
    'countries',
    'currencyCode',
    'taxRate',
    'cancellationNoticeHours',
    'provider',
    'paymentLayout',
    'paypal',
    'sellingRules',
    'tariffSets',
    'offerPrices',
  ],
  siteSettings: ['saveOffer.freeDays'],
}

/** Of an experiment on prices or on whole funnels: all that decides who is offered which. */
const pricedInExperiment = [
  'kind',
  'status',
  'experimentId',
  'funnel',
  'winner',
  'stoppedAt',
  'coverage',
  'countries',
  'languages',
  'sources',
  'arms._key',
  'arms.weight',
  'arms.tariffSets',
  'arms.funnel',
]

const pathsOf = (type: string) => (Object.hasOwn(pricedFields, type) && pricedFields[type]) || []

/** Each value that is set, by its path. Keys, type names and how strong a reference is are the Studio's bookkeeping. */
function leaves(value: unknown, path: string): [string, unknown][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => leaves(item, `${path}.${index}`))
  if (!isFields(value)) return value === undefined || value === null || value === false ? [] : [[path, value]]
  return Object.keys(value)
    .filter((name) => name === '_ref' || !name.startsWith('_'))
    .toSorted()
    .flatMap((name) => leaves(value[name], `${path}.${name}`))
}

function valueAt(value: unknown, [name, ...rest]: string[]): unknown {
  if (name === undefined) return value
  if (Array.isArray(value)) return value.map((item) => valueAt(item, [name, ...rest]))
  return isFields(value) ? valueAt(value[name], rest) : undefined
}

/** Equal for two documents that charge the same. Empty for one that has no say in a price, and for none. */
export function priceTermsOf(document: Fields | undefined, isNew = false): string {
  const type = String(document?._type)
  const paths = pathsOf(type).filter((path) => !(isNew && type === 'funnel' && freeWhileNew.includes(path)))
  if (document && type === 'experiment' && changesPrices(document)) paths.push(...pricedInExperiment)
  const terms = paths.flatMap((path) => leaves(valueAt(document, path.split('.')), `${type}.${path}`))
  if (type === 'funnel') terms.push(...leaves(pricePatchesOf(document), 'patches'))
  if (type === 'experiment') terms.push(...leaves(objectsIn(document?.arms).flatMap(pricePatchesOf), 'arms'))
  return terms.length > 0 ? JSON.stringify(terms) : ''
}

export const isPricedField = (type: string, path: string): boolean => pathsOf(type).includes(path)
