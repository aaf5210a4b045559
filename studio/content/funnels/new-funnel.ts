import { fallbackChain, firstIn } from '#core/content/languages.ts'
import type { Library } from '#core/content/library.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { copyIn, lineIn, newBlock } from '../gallery/new-step.ts'
import { newDocumentId, newKey, referenceTo } from '../references.ts'
import type { FunnelNames } from './funnel-copy.ts'

export interface FunnelStart {
  names: FunnelNames
  heading: string
  language: { id: string | undefined; code: string }
  prices: { setId: string; regionId: string | undefined } | undefined
  /** The site's documents. */
  site: Library
}

/** An interface string's translations, which serve as a first wording that suits any funnel. */
function wordingsOf(site: Library, group: string, key: string): [language: string, text: string][] {
  const entries = site
    .ofType('interfaceStrings')
    .find((each) => each.string('group') === group)
    ?.list('entries')
  const wordings = entries?.find((entry) => entry.string('key') === key)?.wordings('text')
  return [...(wordings ?? [])].map(([language, { plain }]) => [language, plain])
}

/** A funnel that lacks only its questions: a landing, an e-mail step, a plain paywall and a checkout. */
export function newFunnel({ names, heading, language, prices, site }: FunnelStart): ContentDocument[] {
  const { code } = language
  const standard = (group: string, key: string) =>
    firstIn(new Map(wordingsOf(site, group, key)), fallbackChain(code, code)) ?? ''

  const email = {
    _id: newDocumentId('step'),
    _type: 'step_email',
    stepId: 'email',
    heading: copyIn(code, standard('quiz', 'emailLabel')),
    autocomplete: 'email',
  }
  const paywall = {
    _id: newDocumentId('paywall'),
    _type: 'paywall',
    title: `${names.title} paywall`,
    sections: [
      { _type: 'section_hero', _key: newKey(), heading: copyIn(code, heading) },
      { _type: 'section_tariffs', _key: newKey() },
    ],
    buttonText: lineIn(code, standard('quiz', 'continue')),
    timer: { _type: 'timer', variant: 'unlimited' },
  }
  const signUp = {
    ...newBlock('', code, new Set()),
    blockId: 'sign_up',
    isExcludeFromProgress: true,
    steps: [{ _key: newKey(), ...referenceTo(email._id, email._type, false) }],
  }
  const funnel = {
    ...names,
    _type: 'funnel',
    welcomeScreen: { heading: copyIn(code, heading) },
    blocks: [{ ...newBlock('', code, new Set()), blockId: 'questions' }, signUp],
    paywall: referenceTo(paywall._id, 'paywall', false),
    checkout: { headline: copyIn(code, heading) },
    ...(language.id && { languages: [{ _key: newKey(), ...referenceTo(language.id, 'language', true) }] }),
    ...(prices && { tariffSets: { main: referenceTo(prices.setId, 'tariffSet', true) } }),
    ...(prices?.regionId && { region: referenceTo(prices.regionId, 'region', true) }),
  }
  return [funnel, email, paywall]
}
