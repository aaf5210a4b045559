import { placeholdersBy, readOutline } from '../compile/outline.ts'
import { readPriceList } from '../compile/price-list.ts'
import { readQuiz } from '../compile/quiz.ts'
import { readSale } from '../compile/sale.ts'
import { readSiteServer } from '../compile/site-server.ts'
import { readSite } from '../compile/site.ts'
import { languageCodeOf, surroundingsOf, type Surroundings } from '../compile/surroundings.ts'
import { readScoring } from '../compile/test.ts'
import { Entry, remember } from '../content/entry.ts'
import { fallbackChain, firstIn, ownLanguages } from '../content/languages.ts'
import { readerFor } from '../content/reader.ts'
import { noUses, type TextUse } from '../content/uses.ts'
import { itemPath, parsePath, valueAt } from '../patches/field-path.ts'
import { Origins, spotOf, type Spot } from '../patches/origins.ts'
import { resolveFunnel } from '../patches/resolve.ts'
import { placeholdersIn } from '../placeholders.ts'
import { capitalised } from '../publishing/titles.ts'
import { interfaceTexts } from './interface-texts.ts'
import { toMarkup } from './markup.ts'
import type { Translatable } from './text.ts'

export const siteScope = 'site'

/** The site, or one funnel, with the texts that the compiler reads for it. */
export interface Scope {
  /** `site`, or the funnel's `_id`. */
  id: string
  address: string
  title: string
  languages: string[]
  uses: TextUse[]
  origins: Origins
  parent?: Entry | undefined
}

const titleOf = (funnel: Entry) => funnel.string('title') ?? funnel.string('funnelId') ?? 'Untitled funnel'
const isPatch = ({ path }: Spot) => path.startsWith('patches[')
const isSameSpot = (a: Spot, b: Spot) => a.documentId === b.documentId && a.path === b.path

/** Made of ids alone, so it outlives any reordering or rewording. */
const keyAt = ({ documentId, path }: Spot) => `${documentId}:${path.replace(/\[_key=="([^"]*)"\]/g, '.$1')}`

function readSiteScope({ library, languages, strings }: Surroundings): Scope {
  const uses = noUses()
  const read = readerFor(library, languages[0], languages[0], uses)
  readSite(read, library, strings)
  readSiteServer(read, library)
  const title = 'Interface, mails and legal texts'
  return { id: siteScope, address: siteScope, title, languages, uses: uses.texts, origins: new Origins() }
}

function readFunnelScope(stored: Entry, surroundings: Surroundings): Scope {
  const { funnel, library, origins, ancestors } = resolveFunnel(stored, surroundings.library)
  const [language] = surroundings.languages
  const uses = noUses()
  const read = readerFor(library, language, language, uses)
  const voice = surroundings.voiceOf(read)
  const outline = readOutline(read, funnel)
  readQuiz(read, funnel, outline, voice.t)
  for (const test of outline.tests.slice(0, 1)) readScoring(read, test, voice.t)
  const region = library.target(funnel.object('region'))
  readSale(
    read.allowing(placeholdersBy(outline)(Infinity)),
    funnel,
    readPriceList(read, funnel),
    region,
    voice,
  )
  const offered = funnel.list('languages').flatMap((each) => languageCodeOf(library.target(each)) ?? [])
  return {
    id: stored.id,
    address: stored.string('funnelId') ?? stored.id,
    title: titleOf(stored),
    languages: offered.length > 0 ? offered : [language],
    uses: uses.texts,
    origins,
    parent: ancestors.at(-1),
  }
}

/** Every text of one state of the content. */
export class Catalogue {
  /** The source language first. */
  readonly languages: [string, ...string[]]
  readonly scopes: Scope[]
  readonly #surroundings: Surroundings
  readonly #texts = new Map<string, Translatable[]>()

  constructor(documents: unknown[]) {
    const surroundings = (this.#surroundings = surroundingsOf(documents))
    const funnels = surroundings.library.ofType('funnel')
    this.languages = surroundings.languages
    this.scopes = [readSiteScope(surroundings), ...funnels.map((each) => readFunnelScope(each, surroundings))]
  }

  scope(name: string): Scope | undefined {
    return this.scopes.find(({ id }) => id === name) ?? this.scopes.find(({ address }) => address === name)
  }

  /** In the order that visitors meet them. */
  textsOf(scope: Scope, language: string): Translatable[] {
    return remember(this.#texts, `${language} ${scope.id}`, () => {
      const texts = scope.uses.flatMap((use) => this.#textOf(use, scope, language) ?? [])
      const strings = scope.id === siteScope ? interfaceTexts(this.#surroundings, language) : []
      return [...new Map([...strings, ...texts].map((text) => [text.key, text])).values()]
    })
  }

  /** By key. A text that funnels share has one key, and is here once. */
  allTexts(language: string): Map<string, Translatable> {
    const all = new Map<string, Translatable>()
    const clonesLast = this.scopes.toSorted((a, b) => Number(!!a.parent) - Number(!!b.parent))
    for (const text of clonesLast.flatMap((scope) => this.textsOf(scope, language)))
      remember(all, text.key, () => text)
    return all
  }

  /** An override's translation belongs with the override, and any other with the text that is inherited. */
  #homeOf({ entry, field }: TextUse, origins: Origins, sourceLanguage: string, language: string): Spot {
    const spot = spotOf(entry, field)
    const topmost = origins.locate(spot)
    if (!isPatch(topmost)) return topmost
    const holderOf = (code: string) => {
      const item = origins.locate({
        ...spot,
        path: itemPath(spot.path, entry.wordings(field).get(code)?.key ?? ''),
      })
      return { ...item, path: item.path.slice(0, item.path.lastIndexOf('[_key==')) }
    }
    const [source, target] = [holderOf(sourceLanguage), holderOf(language)]
    return isPatch(target) && (isSameSpot(target, topmost) || !isPatch(source)) ? target : source
  }

  #originOf(place: Spot, { id, parent }: Scope): string | undefined {
    if (place.documentId === id && isPatch(place))
      return parent ? 'This clone’s override' : 'This funnel only'
    if (!parent) return undefined
    if (place.documentId === id) return 'This clone’s own'
    const inherited = this.scope(parent.id)
    const isParents =
      place.documentType === 'funnel' ||
      inherited?.uses.some(({ entry }) => entry.document.id === place.documentId)
    return isParents ? `Inherited from ${titleOf(parent)}` : 'This clone’s own'
  }

  #textOf(use: TextUse, scope: Scope, language: string): Translatable | undefined {
    const { entry, field, kind, placeholders } = use
    const wordings = entry.wordings(field)
    const preferred = [...fallbackChain(this.languages[0], scope.languages[0] ?? ''), ...wordings.keys()]
    const sourceLanguage = preferred.find((each) => wordings.has(each))
    if (!sourceLanguage) return undefined
    const place = this.#homeOf(use, scope.origins, sourceLanguage, language)
    const [path, document] = [parsePath(place.path), this.#surroundings.library.byId(place.documentId)]
    if (!path || !document) return undefined
    const isInPlace = entry.document === document
    const stored = isInPlace ? wordings : new Entry({ text: valueAt(document.fields, path) }).wordings('text')
    const source = wordings.get(sourceLanguage)
    return {
      key: keyAt(place),
      kind,
      source: toMarkup(source, kind),
      sourceLanguage,
      target: toMarkup(stored.get(language), kind),
      isCovered: firstIn(stored, ownLanguages(language)) !== undefined,
      context: capitalised(entry.nameOf(field).replace(/^the /, '')),
      origin: this.#originOf(place, scope),
      place,
      allowed: placeholders,
      kept: [...new Set(placeholdersIn(source?.plain ?? ''))].filter((name) => placeholders.has(name)),
    }
  }
}
