import { Entry } from '../content/entry.ts'
import { idAdvice, isAddressId } from '../content/ids.ts'
import type { Library } from '../content/library.ts'
import { quoted } from '../content/names.ts'
import type { Fields } from '../content/raw.ts'
import { resolveFunnel } from '../patches/resolve.ts'
import { clonePrices, type Pricing } from './clone-prices.ts'
import { CloneRefusal } from './clone-refusal.ts'
import { independentCopy, reference, type IdMaker } from './copies.ts'
import { regionWithCode } from './price-rows.ts'

export interface CloneRequest {
  /** The address of the funnel to clone. */
  funnel: string
  /** The clone's address. */
  id: string
  /** A region's code. */
  region: string
  title?: string
  isIndependent?: boolean
  takesOverLink?: boolean
  pricing?: Pricing
}

export interface ClonePlan {
  funnel: Fields
  /** The new documents that it refers to. */
  parts: Fields[]
}

const listed = (entries: Entry[], field: string) =>
  entries
    .flatMap((each) => each.string(field) ?? [])
    .sort()
    .join(', ')

/** Why a new funnel cannot have this address. `funnels` includes drafts, which will claim theirs. */
export function addressFault(id: string, funnels: Entry[]): string | undefined {
  if (!isAddressId(id) || id === 'default') return `${quoted(id)} cannot be a funnel’s address. ${idAdvice}`
  const owner = funnels.find(
    (each) => each.string('funnelId') === id || each.strings('formerIds').includes(id),
  )
  return owner && `The address ${quoted(id)} already belongs to ${owner.name}.`
}

/** The clone that already takes over this parent's link in this region. */
export const takerOf = (parentId: string, regionId: string, funnels: Entry[]): Entry | undefined =>
  funnels.find(
    (each) =>
      each.flag('takesOverLink') &&
      each.object('basedOn').string('_ref') === parentId &&
      each.object('region').string('_ref') === regionId,
  )

export const cloneTitle = (parent: Entry, region: Entry): string =>
  `${parent.string('title') ?? parent.string('funnelId')} (${region.string('title') ?? region.string('code')})`

function linkFault({ isIndependent }: CloneRequest, parent: Entry, region: Entry, funnels: Entry[]) {
  if (isIndependent) return 'Only a linked clone can take over its parent’s link.'
  if (region.strings('countries').length === 0)
    return `The region "${region.string('code')}" lists no countries, so the clone has no visitors to take over.`
  const taker = takerOf(parent.id, region.id, funnels)
  return taker && `In that region, the link is already taken over by ${taker.name}.`
}

interface Sources {
  /** The published documents. */
  library: Library
  /** Funnels that are drafts. */
  drafts?: Entry[]
  /** Goes into each new `_id`, so that none meets what an earlier clone of that address left behind. */
  salt: string
}

/** The documents that make a clone. Nothing that exists is changed. Throws a `CloneRefusal`. */
export function planClone(request: CloneRequest, { library, drafts = [], salt }: Sources): ClonePlan {
  const { id, isIndependent, takesOverLink, pricing = { from: 'region' } } = request
  const published = library.ofType('funnel')
  const source = published.find((each) => each.string('funnelId') === request.funnel)
  if (!source)
    throw new CloneRefusal(
      `No published funnel has the id ${quoted(request.funnel)}. There are: ${listed(published, 'funnelId')}.`,
    )
  const region = regionWithCode(library, request.region.toLowerCase())
  if (!region)
    throw new CloneRefusal(
      `No published region has the code ${quoted(request.region)}. There are: ${listed(library.ofType('region'), 'code')}.`,
    )
  const funnels = [...published, ...drafts]
  const fault =
    addressFault(id, funnels) ?? (takesOverLink ? linkFault(request, source, region, funnels) : undefined)
  if (fault) throw new CloneRefusal(fault)

  let count = 0
  const newId: IdMaker = (type) => `${type.replace(/^step_.*/, 'step')}-${id}-${salt}${(count += 1)}`
  const isTaken = (_id: string) => library.byId(_id) ?? drafts.find((each) => each.id === `drafts.${_id}`)
  const title = request.title?.trim() || cloneTitle(source, region)
  const { tariffSets, patches, documents } = clonePrices(
    resolveFunnel(source, library),
    region,
    pricing,
    newId,
    title,
  )
  const languages = region.list('languages').filter((each) => library.target(each))
  const funnel: Fields = {
    _id: isTaken(`funnel-${id}`) ? newId('funnel') : `funnel-${id}`,
    _type: 'funnel',
    title,
    funnelId: id,
    basedOn: reference(source.id),
    region: reference(region.id),
    ...(takesOverLink && { takesOverLink }),
    ...(languages.length > 0 && { languages: languages.map(({ fields }) => fields) }),
    ...(tariffSets && { tariffSets }),
    ...(patches.length > 0 && { patches }),
  }
  const resolved = resolveFunnel(new Entry(funnel), library.with(documents.map((each) => new Entry(each))))
  if (resolved.isOrphan) throw new CloneRefusal(resolved.findings[0]?.message)
  if (!isIndependent) return { funnel, parts: documents }
  const copies = independentCopy(resolved, newId)
  return { funnel: copies.at(-1) ?? funnel, parts: copies.slice(0, -1) }
}
