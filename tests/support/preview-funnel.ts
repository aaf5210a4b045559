import { asStored, reference, references } from '#scripts/starter/build/parts.ts'
import { buildQuiz } from '#scripts/starter/build/quiz-documents.ts'
import { copy } from '#scripts/starter/build/text.ts'

export const inDutch = (english, dutch) => [...english, { ...dutch[0], _key: 'nl', language: 'nl' }]

const question = (id, heading, fields = {}) => ({
  id,
  type: 'select_one',
  heading,
  answerKey: 'rest',
  options: [
    { value: 'well', text: 'Very well', grade: 0 },
    { value: 'badly', text: 'Badly', grade: 4 },
  ],
  ...fields,
})

const steps = [
  question('sleep', 'How do you sleep?'),
  question('naps', 'And how do naps go?', {
    color: 'accentPurple',
    conditions: [{ definer_id: 'sleep', definer_options: ['badly'], effect: 'show' }],
  }),
  question('mornings', 'How do mornings go?', {
    conditions: [{ definer_id: 'sleep', definer_options: ['badly'], effect: 'skip' }],
  }),
  {
    id: 'summary',
    type: 'dashboard_static',
    heading: 'Your rest',
    scoreLabel: 'Tiredness',
    scales: [{ key: 'rest', label: 'Rest' }],
    levels: [
      { from: 0, label: 'Rested', text: 'Keep going.', color: 'accentGreen' },
      { from: 40, label: 'Tired', text: 'Slow down.', color: 'accentOrange' },
    ],
    facts: [],
    disclaimer: 'This is not a diagnosis or treatment.',
  },
  { id: 'email', type: 'email', heading: 'Where shall we write?', autocomplete: 'email' },
]

/** A small branching funnel with prices of its own, which borrows the starter content's pages and offers. */
export function previewFunnel(id: string) {
  const quiz = buildQuiz(
    id,
    [{ id: 'main', title: 'About you', steps, additionalSteps: [] }] as never,
    () => undefined,
  )
  const priced = (name, prices) => [
    { _id: `${id}-${name}`, _type: 'tariff', interval: 1, period: 'month', currencyCode: 'USD', ...prices },
    {
      _id: `${id}-${name}-set`,
      _type: 'tariffSet',
      title: `${id} ${name}`,
      tariffs: [{ _key: 'a', _type: 'tariffChoice', tariff: reference(`${id}-${name}`) }],
    },
  ]
  const [main, full, discount] = ['main', 'full', 'discount'].map((name) => reference(`${id}-${name}-set`))
  return asStored([
    ...quiz.steps,
    ...priced('main', { introPrice: 11.11, fullPrice: 33.33 }),
    ...priced('full', { fullPrice: 33.33 }),
    ...priced('discount', { introPrice: 5.55, fullPrice: 33.33 }),
    {
      _id: `funnel-${id}`,
      _type: 'funnel',
      title: `Sleep (${id})`,
      funnelId: id,
      languages: references(['language-en']),
      welcomeScreen: { heading: copy('Sleep ==better=='), subHeading: copy('In a few minutes.') },
      landingVariants: [
        { _key: 'a', _type: 'landingVariant', variantId: 'owls', heading: copy('For night owls') },
      ],
      blocks: quiz.blocks,
      paywall: reference('paywall-discount'),
      discountPage: reference('paywall-discount'),
      tariffSets: { main, afterTimer: full, discount, discountAfterTimer: full },
      checkout: { headline: copy('Your plan') },
      offers: references(['offer-workbook']),
      patches: [
        {
          _key: 'heading',
          _type: 'fieldPatch',
          target: { ...reference(`step-${id}-mornings`), _weak: true },
          path: 'heading',
          copy: copy('How do early mornings go?'),
        },
      ],
    },
  ])
}

export const draftOf = (document, changes = {}) => ({
  ...document,
  _id: `drafts.${document._id}`,
  ...changes,
})
