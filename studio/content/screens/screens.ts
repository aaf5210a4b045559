import { languageCodeOf } from '#core/compile/surroundings.ts'
import { stepTypeOf } from '#core/content/document-types.ts'
import type { Entry } from '#core/content/entry.ts'
import { lastResortLanguage } from '#core/content/languages.ts'
import { Library } from '#core/content/library.ts'
import { resolveFunnel } from '#core/patches/resolve.ts'
import { stepStatesOf } from '#core/patches/step-edits.ts'
import { draftIdOf, withDrafts, type ContentDocument } from '#core/publishing/drafts.ts'
import { byId, reachedFrom, referencesOf } from '#core/publishing/references.ts'
import { previewText } from '#schemas/fields/preview-text.ts'

export interface Screen {
  documentId: string
  documentType: string
  /** For a screen that is a part of the funnel's own document. */
  path?: string
  /** With this funnel's own changes applied. */
  entry: Entry
  title: string
  /** What it is here, when its type does not say. */
  role?: string
  /** An image asset's id. */
  picture?: string
  /** Its document, and those that are edited through it. */
  documentIds: string[]
  draft?: 'new' | 'edited'
  isShared: boolean
  /** The clone that inherits it. */
  heirId?: string
  /** What this funnel does to a step that it does not hold itself. */
  change?: 'added' | 'removed' | 'moved' | 'overridden'
}

export interface ScreenBlock {
  key: string
  title: string
  steps: (Screen & { followUps: Screen[] })[]
  /** Its test, and then that test's breaks. */
  test: Screen[]
}

/** A funnel's screens in the order that a visitor meets them, as its drafts have them. */
export interface Screens {
  funnel: Entry
  library: Library
  /** Its default. */
  language: string
  isClone: boolean
  isPublished(id: string): boolean
  landing: Screen
  blocks: ScreenBlock[]
  sale: Screen[]
  prices: Screen[]
  offers: Screen[]
  /** The inherited steps that a clone leaves out. */
  removed: Screen[]
}

function pictureOf(entry: Entry): string | undefined {
  const holders = [entry, ...entry.list('options'), ...entry.list('sections')]
  return holders.map((holder) => holder.object('image').object('asset').string('_ref')).find(Boolean)
}

const priceRoles = {
  main: 'On the paywall',
  afterTimer: 'After the timer',
  discount: 'On the discount page',
  discountAfterTimer: 'After the discount’s timer',
}

/** Undefined when there is no such funnel. A reference that leads nowhere is left to the checks. */
export function screensOf(documents: ContentDocument[], funnelId: string): Screens | undefined {
  const stored = byId(documents)
  const current = byId(withDrafts(documents))
  const drafts = new Library([...current.values()])
  const own = drafts.ofType('funnel').find(({ id }) => id === funnelId)
  if (!own) return undefined
  const { funnel, library } = resolveFunnel(own, drafts, { isForEditing: true })
  const isClone = own.object('basedOn').has('_ref')
  const inherited = new Set(
    reachedFrom(own.object('basedOn').string('_ref') ?? '', current).map(({ _id }) => _id),
  )
  const changes = stepStatesOf(own)
  const languageReference =
    funnel.list('languages')[0] ?? library.singleton('siteSettings').object('defaultLanguage')
  const language = languageCodeOf(library.target(languageReference)) ?? lastResortLanguage
  const textOf = (entry: Entry, field: string) => previewText(entry.fields[field], language)
  const usedElsewhere = new Set(
    [...current.values()].flatMap((each) =>
      each._type === 'funnel' && each._id !== funnelId ? referencesOf(each) : [],
    ),
  )

  function draftOf(id: string, ids = [id]): Screen['draft'] {
    if (!stored.has(id)) return 'new'
    return ids.some((each) => stored.has(draftIdOf(each))) ? 'edited' : undefined
  }

  function screenOf(entry: Entry, role?: string): Screen {
    const { id, type } = entry
    const isStep = stepTypeOf(type) !== undefined
    // A step's references are to other screens, which have rows of their own.
    const documentIds = isStep ? [id] : reachedFrom(id, current).map(({ _id }) => _id)
    return {
      documentId: id,
      documentType: type,
      entry,
      title: textOf(entry, isStep ? 'heading' : 'name') || entry.string('title') || 'No heading yet',
      role,
      picture: pictureOf(entry),
      documentIds,
      draft: draftOf(id, documentIds),
      isShared: !isClone && usedElsewhere.has(id),
      heirId: inherited.has(id) ? funnelId : undefined,
      change: changes.get(id),
    }
  }

  function screenAt(reference: Entry, role?: string): Screen[] {
    const entry = library.target(reference)
    return entry ? [screenOf(entry, role)] : []
  }

  function partOfFunnel(path: string, titleField: string, role: string): Screen {
    const entry = funnel.object(path)
    const [published, draft] = [funnelId, draftIdOf(funnelId)].map((id) => stored.get(id))
    const isEdited = draft && JSON.stringify(draft[path]) !== JSON.stringify(published?.[path])
    return {
      documentId: funnelId,
      documentType: 'funnel',
      path,
      entry,
      title: textOf(entry, titleField) || 'No heading yet',
      role,
      picture: pictureOf(entry),
      documentIds: [funnelId],
      draft: published ? (isEdited ? 'edited' : undefined) : 'new',
      isShared: false,
    }
  }

  const blockOf = (block: Entry, index: number): ScreenBlock => ({
    key: block.string('_key') ?? String(index),
    title: textOf(block, 'title') || `Block ${index + 1}`,
    steps: block
      .list('steps')
      .flatMap((reference) => screenAt(reference))
      .map((step) => ({
        ...step,
        followUps: block
          .list('additionalSteps')
          .filter((extra) => extra.object('after').string('_ref') === step.documentId)
          .flatMap((extra) => screenAt(extra.object('step'))),
      })),
    test: [
      ...screenAt(block.object('test')),
      ...block
        .list('testBreaks')
        .flatMap((pause) =>
          screenAt(pause.object('step'), `After question ${pause.number('afterQuestion') ?? '?'}`),
        ),
    ],
  })

  const offersOf = (list: Entry, role?: string) => list.list('offers').flatMap((each) => screenAt(each, role))
  return {
    funnel,
    library,
    language,
    isClone,
    isPublished: (id) => stored.has(id),
    landing: partOfFunnel('welcomeScreen', 'heading', 'Landing'),
    blocks: funnel.list('blocks').map(blockOf),
    sale: [
      ...screenAt(funnel.object('paywall')),
      partOfFunnel('checkout', 'headline', 'Checkout'),
      ...screenAt(funnel.object('discountPage'), 'Discount page'),
    ],
    prices: Object.entries(priceRoles).flatMap(([name, role]) =>
      screenAt(funnel.object('tariffSets').object(name), role),
    ),
    offers: [
      ...offersOf(funnel),
      ...funnel
        .list('countryOffers')
        .flatMap((list) => offersOf(list, `Offer in ${list.strings('countries').join(', ')}`)),
    ],
    removed: [...changes].flatMap(([id, change]) => {
      const entry = change === 'removed' ? library.byId(id) : undefined
      return entry ? screenOf(entry) : []
    }),
  }
}

/** The steps, and a test where it runs, in order. */
export const quizScreensOf = ({ blocks }: Screens): Screen[] =>
  blocks.flatMap(({ steps, test }) => [...steps.flatMap((step) => [step, ...step.followUps]), ...test])

export const allScreensOf = (screens: Screens): Screen[] => [
  screens.landing,
  ...quizScreensOf(screens),
  ...screens.sale,
  ...screens.prices,
  ...screens.offers,
]

export const stepIdsOf = (screens: Screens): Set<string> =>
  new Set(
    quizScreensOf(screens).flatMap(({ entry }) => [
      entry.string('stepId') ?? '',
      ...entry.list('steps').map((question) => question.string('id') ?? ''),
    ]),
  )

export const dependsOn = ({ entry }: Screen, definerId: string): boolean =>
  entry.list('conditions').some((condition) => condition.object('definer_id').string('_ref') === definerId)

/** What a condition can wait for. Empty for a step that asks no such question. */
export function answersOf({ entry }: Screen, language: string): { value: string; text: string }[] {
  const textOf = (holder: Entry, field: string) => previewText(holder.fields[field], language)
  if (entry.type.startsWith('step_yes_no'))
    return [
      { value: 'yes', text: textOf(entry, 'yesText') || 'Yes' },
      { value: 'no', text: textOf(entry, 'noText') || 'No' },
    ]
  return entry
    .list('options')
    .map((option) => ({ value: option.string('value') ?? '', text: textOf(option, 'text') }))
}
