import { asStored, reference, references } from '#scripts/starter/build/parts.ts'
import { buildQuiz } from '#scripts/starter/build/quiz-documents.ts'
import { copy, line } from '#scripts/starter/build/text.ts'

const options = [
  { value: 'well', text: 'Very well' },
  { value: 'badly', text: 'Badly' },
  { value: 'varies', text: 'It varies' },
]

const steps = [
  { id: 'sleep', type: 'select_one', heading: 'How do you sleep?', options },
  {
    id: 'naps',
    type: 'select_one',
    heading: 'And how do naps go?',
    options,
    conditions: [{ definer_id: 'sleep', definer_options: ['badly'], effect: 'show' }],
  },
  { id: 'email', type: 'email', heading: 'Where shall we write?', autocomplete: 'email' },
]

/** `funnel-<id>`, with `step-<id>-sleep`, `-naps` and `-email`, and `tariff-<id>` at 11.11. It shares nothing. */
export function smallFunnel(id: string) {
  const quiz = buildQuiz(id, [{ id: 'main', title: 'About you', steps }] as never, () => undefined)
  return asStored([
    ...quiz.steps,
    {
      _id: `tariff-${id}`,
      _type: 'tariff',
      interval: 1,
      period: 'month',
      currencyCode: 'USD',
      introPrice: 11.11,
      fullPrice: 33.33,
    },
    {
      _id: `set-${id}`,
      _type: 'tariffSet',
      title: id,
      tariffs: [{ _key: 'a', _type: 'tariffChoice', tariff: reference(`tariff-${id}`) }],
    },
    {
      _id: `paywall-${id}`,
      _type: 'paywall',
      title: id,
      buttonText: line('Start'),
      sections: [{ _key: 'a', _type: 'section_tariffs' }],
    },
    {
      _id: `funnel-${id}`,
      _type: 'funnel',
      title: `Sleep ${id}`,
      funnelId: id,
      languages: references(['language-en']),
      welcomeScreen: { heading: copy('Sleep better') },
      blocks: quiz.blocks,
      paywall: reference(`paywall-${id}`),
      tariffSets: { main: reference(`set-${id}`) },
      checkout: { headline: copy('Your plan') },
    },
  ])
}

/** Another funnel that uses all the same documents. */
export const twinOf = (id: string, twinId: string) => ({
  ...smallFunnel(id).at(-1),
  _id: `funnel-${twinId}`,
  funnelId: twinId,
  title: `Sleep ${twinId}`,
})
