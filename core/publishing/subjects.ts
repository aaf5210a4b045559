import { siteDocumentTypes } from '../content/document-types.ts'
import { cleanString } from '../content/raw.ts'
import { funnelIdIn, isInEffect } from '../experiments/documents.ts'
import type { ContentDocument } from './drafts.ts'
import { byId, reachedFrom, referencesOf, type DocumentsById } from './references.ts'

/** What is compiled, published and versioned as one: the site, or `funnel:` and a funnel's `_id`. */
export const siteSubject = 'site'
export const subjectOf = (funnel: string | undefined): string => (funnel ? `funnel:${funnel}` : siteSubject)
export const funnelIn = (subject: string): string | undefined =>
  subject === siteSubject ? undefined : subject.slice('funnel:'.length)

export const isSiteDocument = ({ _type }: ContentDocument): boolean => siteDocumentTypes.includes(_type)

/**
 * What a funnel's compile reads without referring to it. A funnel is compiled again only when one of its
 * inputs changes, so a compiler that starts to read anything else must have it added here.
 */
const typesEveryFunnelReads = ['brand', 'siteSettings', 'region', 'language']
const stringsEveryFunnelReads = ['answers', 'tariff', 'test']

const isReadByEveryFunnel = ({ _type, group }: ContentDocument) =>
  typesEveryFunnelReads.includes(_type) ||
  (_type === 'interfaceStrings' && stringsEveryFunnelReads.includes(cleanString(group) ?? ''))

const addressesOf = ({ funnelId, formerIds }: ContentDocument) =>
  [funnelId, formerIds].flat().map((id) => cleanString(id) ?? '')

/** One state of the content, with no drafts in it, and which of its documents make each subject. */
export class ContentState {
  readonly documents: ContentDocument[]
  readonly byId: DocumentsById
  readonly funnels: ContentDocument[]
  readonly #shared: ContentDocument[]
  readonly #experiments: ContentDocument[]
  #besidesFunnels?: DocumentsById

  constructor(documents: ContentDocument[]) {
    this.documents = documents
    this.byId = byId(documents)
    this.funnels = documents.filter(({ _type }) => _type === 'funnel')
    this.#shared = documents.filter(isReadByEveryFunnel)
    this.#experiments = documents.filter(
      (each) => each._type === 'experiment' && (isInEffect(each) || each.stoppedAt),
    )
  }

  get subjects(): string[] {
    return [siteSubject, ...this.funnels.map(({ _id }) => subjectOf(_id)).toSorted()]
  }

  /** What an editor thinks of as the subject's own. */
  partsOf(subject: string): ContentDocument[] {
    const funnel = funnelIn(subject)
    if (!funnel) return this.documents.filter(isSiteDocument)
    if (this.byId.get(funnel)?._type !== 'funnel') return []
    const tested = this.#experimentsOn(funnel)
      .filter(isInEffect)
      .flatMap(({ _id }) => this.partsOfExperiment(_id))
    return [...new Set([...reachedFrom(funnel, this.byId), ...tested])]
  }

  /** It and what its arms refer to. A funnel that an arm leads to is published by itself. */
  partsOfExperiment(id: string): ContentDocument[] {
    this.#besidesFunnels ??= byId(this.documents.filter(({ _type }) => _type !== 'funnel'))
    return reachedFrom(id, this.#besidesFunnels)
  }

  #experimentsOn(funnel: string): ContentDocument[] {
    return this.#experiments.filter((experiment) => funnelIdIn(experiment) === funnel)
  }

  /** Its parts, and for a funnel what it reads of the site. */
  inputsOf(subject: string): ContentDocument[] {
    const funnel = funnelIn(subject)
    if (!funnel) return this.partsOf(subject)
    // One that has ended changes nothing, but tells the list of versions who ended it.
    const experiments = this.#experimentsOn(funnel)
    const named = experiments.filter(isInEffect).flatMap(referencesOf)
    // With the funnels that they inherit their settings from.
    const funnels = byId(this.funnels)
    const challengers = named.flatMap((id) => reachedFrom(id, funnels))
    return [...new Set([...this.partsOf(subject), ...this.#shared, ...experiments, ...challengers])]
  }

  /** The funnels, this one among them, that claim one of its addresses. None when it is alone in that. */
  rivalsOf(subject: string): ContentDocument[] {
    const funnel = this.byId.get(funnelIn(subject) ?? '')
    const own = funnel ? addressesOf(funnel) : []
    const claimants = this.funnels.filter((other) => addressesOf(other).some((id) => id && own.includes(id)))
    return claimants.length > 1 ? claimants : []
  }
}
