import { Entry } from '#core/content/entry.ts'
import { objectsIn } from '#core/content/raw.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { copyIn, lineIn, newBlock } from '../gallery/new-step.ts'
import { newDocumentId, newKey, referenceTo } from '../references.ts'
import { quizScreensOf, type Screens } from '../screens/screens.ts'
import type { FunnelNames } from './funnel-copy.ts'

export interface FunnelStart {
  names: FunnelNames
  heading: string
  language: { id: string | undefined; code: string }
  prices: { setId: string; regionId: string | undefined } | undefined
  /** A funnel whose few standard texts are copied, translations included. Without one they start blank. */
  model: Screens | undefined
}

/** A funnel that lacks only its questions: a landing, an e-mail step, a plain paywall and a checkout. */
export function newFunnel({ names, heading, language, prices, model }: FunnelStart): ContentDocument[] {
  const { code } = language
  const modelOf = (type: string) =>
    (model &&
      [...quizScreensOf(model), ...model.sale].find(({ documentType }) => documentType === type)?.entry) ??
    new Entry({})
  const textOf = (entry: Entry | undefined, field: string, blank: unknown) =>
    objectsIn(entry?.fields[field]).length > 0 ? entry?.fields[field] : blank

  const email = {
    _id: newDocumentId('step'),
    _type: 'step_email',
    stepId: 'email',
    heading: textOf(modelOf('step_email'), 'heading', copyIn(code, '')),
    placeholder: textOf(modelOf('step_email'), 'placeholder', undefined),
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
    buttonText: textOf(modelOf('paywall'), 'buttonText', lineIn(code, '')),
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
    checkout: { headline: textOf(model?.funnel.object('checkout'), 'headline', copyIn(code, '')) },
    ...(language.id && { languages: [{ _key: newKey(), ...referenceTo(language.id, 'language', true) }] }),
    ...(prices && { tariffSets: { main: referenceTo(prices.setId, 'tariffSet', true) } }),
    ...(prices?.regionId && { region: referenceTo(prices.regionId, 'region', true) }),
  }
  return [funnel, email, paywall]
}
