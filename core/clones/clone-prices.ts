import { remember, type Entry } from '../content/entry.ts'
import type { Fields } from '../content/raw.ts'
import { decimalsOf, toMinorUnits } from '../money.ts'
import { parsePath, withValueAt } from '../patches/field-path.ts'
import { newFieldPatch } from '../patches/new-patch.ts'
import type { ValueKind } from '../patches/patch.ts'
import type { Resolved } from '../patches/resolve.ts'
import { CloneRefusal } from './clone-refusal.ts'
import { copyOf, reference, type IdMaker } from './copies.ts'
import { amountsOf, currencyOf, offerKeyOf, offersOf, priceRowsOf, setsOf } from './price-rows.ts'

/** `region`: its own tariff sets and offer prices. `list`: an amount for each key of the parent's price rows. */
export type Pricing =
  | { from: 'region' }
  | { from: 'parent' }
  | { from: 'list'; amounts: Record<string, number> }

/** What a clone holds to sell in its region, and the new documents that this refers to. */
export interface ClonePrices {
  tariffSets?: Fields
  patches: Fields[]
  documents: Fields[]
}

const currencyIn = (region: Entry) => region.string('currencyCode') ?? ''

/** An offer keeps its page, which goes on being inherited. One with no price here is left out of the clone. */
function offerPatches(
  parent: Resolved,
  region: Entry,
  priceOf: (offer: Entry) => number | undefined,
): Fields[] {
  return offersOf(parent).flatMap((offer, index) => {
    const price = priceOf(offer)
    const patch = (path: string, kind: ValueKind, value: unknown) =>
      newFieldPatch({
        key: `offer${index}-${path}`,
        targetId: offer.id,
        path,
        kind,
        inherited: offer.fields[path],
        value,
      })
    if (price === undefined) return []
    // In another currency the same number is another price, which must not follow the parent's.
    if (offer.string('currencyCode') !== currencyIn(region))
      return [patch('price', 'number', price), patch('currencyCode', 'word', currencyIn(region))]
    return price === offer.number('price') ? [] : [patch('price', 'number', price)]
  })
}

function fromRegion(parent: Resolved, region: Entry): ClonePrices {
  const sets = setsOf(parent).map(
    ([name]) => [name, region.object('tariffSets').object(name).string('_ref')] as const,
  )
  const chosen = sets.flatMap(([name, id]) => (id ? [[name, reference(id)] as const] : []))
  if (chosen.length < sets.length && currencyOf(parent) !== currencyIn(region)) {
    const lack =
      chosen.length > 0
        ? `only ${chosen.length} of the ${sets.length} tariff sets that this funnel needs`
        : 'no tariff sets'
    throw new CloneRefusal(
      `The region "${region.string('code')}" has ${lack}. Choose them in the region, or clone in the Studio with an exchange rate.`,
    )
  }
  const priceOf = (offer: Entry) =>
    region
      .list('offerPrices')
      .find(
        (each) => parent.library.target(each.object('offer'))?.string('offerId') === offer.string('offerId'),
      )
      ?.number('price')
  return {
    ...(chosen.length > 0 && { tariffSets: Object.fromEntries(chosen) }),
    patches: offerPatches(parent, region, priceOf),
    documents: [],
  }
}

function fromList(
  parent: Resolved,
  region: Entry,
  amounts: Record<string, number>,
  newId: IdMaker,
  title: string,
): ClonePrices {
  const currencyCode = currencyIn(region)
  for (const { key, product, label, path } of priceRowsOf(parent)) {
    const [amount, name] = [amounts[key], `"${product}: ${label}"`]
    if (amount === undefined)
      throw new CloneRefusal(
        `No price is given for ${name}. The funnel’s prices may just have changed: look at them again.`,
      )
    if (toMinorUnits(amount, currencyCode) === undefined || (amount === 0 && !path.includes('trial')))
      throw new CloneRefusal(
        `${name} needs an amount of ${currencyCode} above 0, with ${decimalsOf(currencyCode) || 'no'} decimals.`,
      )
  }

  const made = new Map<string, Fields>()
  const once = (original: Entry, fieldsOf: () => Fields) =>
    reference(String(remember(made, original.id, () => copyOf(fieldsOf(), newId(original.type)))._id))
  const localTariff = (tariff: Entry) =>
    once(tariff, () =>
      amountsOf(tariff).reduce<Fields>(
        (fields, { path, key }) => withValueAt(fields, parsePath(path) ?? [path], amounts[key]),
        { ...tariff.fields, currencyCode },
      ),
    )
  const localSet = (name: string, set: Entry) =>
    once(set, () => ({
      ...set.fields,
      title: `${title}: ${setTitles[name]}`,
      tariffs: set.list('tariffs').flatMap((choice) => {
        const tariff = parent.library.target(choice.object('tariff'))
        return tariff ? { ...choice.fields, tariff: localTariff(tariff) } : []
      }),
    }))
  return {
    tariffSets: Object.fromEntries(setsOf(parent).map(([name, set]) => [name, localSet(name, set)])),
    patches: offerPatches(parent, region, (offer) => amounts[offerKeyOf(offer)]),
    documents: [...made.values()],
  }
}

const setTitles: Record<string, string> = {
  main: 'main prices',
  afterTimer: 'prices after the timer',
  discount: 'discount prices',
  discountAfterTimer: 'discount page after its timer',
}

export function clonePrices(
  parent: Resolved,
  region: Entry,
  pricing: Pricing,
  newId: IdMaker,
  title: string,
): ClonePrices {
  if (pricing.from === 'region') return fromRegion(parent, region)
  if (pricing.from === 'list') return fromList(parent, region, pricing.amounts, newId, title)
  if (currencyOf(parent) === currencyIn(region)) return { patches: [], documents: [] }
  throw new CloneRefusal(
    `The funnel sells in ${currencyOf(parent)}, and the region in ${currencyIn(region)}, so the clone needs prices of its own.`,
  )
}
