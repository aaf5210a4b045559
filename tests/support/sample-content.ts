import { describe, expect, test } from 'vitest'
import { compileContent } from '#core/compile/compile-content.ts'
import { mailKinds } from '#core/mail-kinds.ts'
import { answersStrings } from '#scripts/starter/strings/answers.ts'
import { tariffStrings } from '#scripts/starter/strings/tariff.ts'

/** A translated field from its English, or from texts by language. */
export const text = (texts) =>
  Object.entries(typeof texts === 'string' ? { en: texts } : texts).map(([language, value]) => ({
    _key: `in-${language}`,
    language,
    value,
  }))

/** Portable Text from runs such as `['Hello', 'strong']`. */
export const block = (runs, more = {}) => ({
  _type: 'block',
  children: runs.map(([words, ...marks]) => ({ _type: 'span', text: words, marks })),
  ...more,
})

export const ref = (id) => ({ _key: id, _type: 'reference', _ref: id })
export const hash = 'a'.repeat(40)
export const picture = (alt = 'A bird') => ({ asset: { _ref: `image-${hash}-640x480-png` }, alt: text(alt) })
export const option = (value, grade) => ({ _key: value, value, text: text(value), grade })
export const step = (type, id, fields = {}) => ({
  _id: id,
  _type: `step_${type}`,
  stepId: id,
  heading: text(`About ${id}`),
  ...fields,
})
export const condition = (definer, fields) => ({
  _key: 'c',
  definer_id: ref(definer),
  effect: 'show',
  ...fields,
})
export const tariff = (id, fields) => ({
  _id: id,
  _type: 'tariff',
  interval: 1,
  period: 'month',
  currencyCode: 'USD',
  ...fields,
})

const tariffSet = (id, tariffId) => ({
  _id: id,
  _type: 'tariffSet',
  title: id,
  tariffs: [{ _key: 'a', tariff: ref(tariffId) }],
})

const strings = (group, texts) => ({
  _id: `strings-${group}`,
  _type: 'interfaceStrings',
  group,
  entries: Object.entries(texts).map(([key, english]) => ({ _key: key, key, text: text(english) })),
})

const site = () => [
  { _id: 'en', _type: 'language', code: 'en', title: 'English' },
  {
    _id: 'brand',
    _type: 'brand',
    name: text('Sample'),
    logo: picture(),
    icon: picture(),
    supportEmail: 'help@example.com',
    colors: { primary: '#005555', background: '#f5f5f5', text: '#111111' },
  },
  {
    _id: 'siteSettings',
    _type: 'siteSettings',
    variants: [
      {
        _key: 'a',
        variant: 'adhd',
        title: text('Title'),
        description: text('Words'),
        defaultFunnel: ref('funnel'),
      },
    ],
  },
  {
    _id: 'world',
    _type: 'region',
    title: 'World',
    code: 'default',
    currencyCode: 'USD',
    seller: { name: text('Seller'), address: text('1 Road') },
  },
  ...['tos', 'privacy', 'subscription'].map((kind) => ({
    _id: kind,
    _type: 'legalText',
    kind,
    title: text(kind),
    body: text('Terms'),
  })),
  ...Object.keys(mailKinds).map((kind) => ({
    _id: `mail-${kind}`,
    _type: 'mailTemplate',
    kind,
    subject: text('Subject'),
    heading: text('Heading'),
    body: text('Body'),
    buttonText: text('Open'),
  })),
  strings('answers', answersStrings),
  strings('tariff', tariffStrings),
]

const funnel = () => [
  {
    _id: 'funnel',
    _type: 'funnel',
    _createdAt: '2026-01-01T00:00:00Z',
    title: 'Sleep',
    funnelId: 'sleep',
    welcomeScreen: { heading: text('Welcome') },
    blocks: [{ _key: 'b', blockId: 'main', steps: ['mood', 'habits', 'tip', 'summary', 'email'].map(ref) }],
    paywall: ref('paywall'),
    tariffSets: { main: ref('main'), afterTimer: ref('later') },
    checkout: { headline: text('Pay') },
    offers: [ref('book')],
  },
  step('select_one', 'mood', { answerKey: 'calm', options: [option('good', 0), option('bad', 4)] }),
  step('select_many', 'habits', { options: [option('tea'), option('naps')] }),
  step('break', 'tip'),
  step('dashboard_static', 'summary', {
    scoreLabel: text('Score'),
    disclaimer: text('This is not a diagnosis or treatment.'),
    scales: [{ _key: 's', key: 'calm', label: text('Calm') }],
    levels: [{ _key: 'l', from: 0, label: text('Low'), body: text('Fine') }],
  }),
  step('email', 'email'),
  {
    _id: 'paywall',
    _type: 'paywall',
    title: 'Main',
    buttonText: text('Go'),
    timer: { variant: 'limited' },
    sections: [{ _key: 't', _type: 'section_tariffs' }],
  },
  tariffSet('main', 'intro'),
  tariffSet('later', 'full'),
  tariff('intro', { introPrice: 9.99, fullPrice: 19.98 }),
  tariff('full', { fullPrice: 19.98 }),
  {
    _id: 'book',
    _type: 'offer',
    offerId: 'book',
    type: 'one-time',
    price: 5,
    currencyCode: 'USD',
    name: text('Book'),
    description: text('A book'),
    heading: text('Read'),
  },
]

/** The smallest content with no problem, by document id, after `change` has had its way with it. */
export function sampleContent(change = () => {}) {
  const byId = Object.fromEntries([...site(), ...funnel()].map((document) => [document._id, document]))
  change(byId)
  return Object.values(byId)
}

/** Offers the sample funnel in these languages; the first is its default. */
export function offerIn(content, ...codes) {
  for (const code of codes) content[code] = { _id: code, _type: 'language', code, title: code }
  content.funnel.languages = codes.map(ref)
}

export function insertStep(content, document, index = 3) {
  content[document._id] = document
  content.funnel.blocks[0].steps.splice(index, 0, ref(document._id))
}

export const stringEntry = (content, key) =>
  content['strings-tariff'].entries.find((entry) => entry.key === key)

/** The sample funnel's parts. Throws, with the reasons, when it does not compile. */
export function compiledSample(change, language = 'en') {
  const [{ compiled, problems }] = compileContent(sampleContent(change)).funnels
  if (!compiled) throw new Error(problems.map(({ message }) => message).join('\n'))
  return compiled.parts[language]
}

/** Rows of `[name, change, 'severity documentId path', part of the message]`. A row that ends after `change` passes. */
export function checkCases(rule, rows) {
  describe(rule, () => {
    for (const [name, change, place, words] of rows) {
      test(name, () => {
        const { site, funnels } = compileContent(sampleContent(change))
        const outcomes = [site, ...funnels]
        const found = outcomes.flatMap(({ problems }) => problems).filter((problem) => problem.rule === rule)
        expect(
          found.map(({ severity, documentId, path }) => `${severity} ${documentId} ${path}`.trim()),
        ).toEqual(place ? [place] : [])
        if (place) expect(found[0].message).toContain(words)
        expect(outcomes.every(({ compiled }) => compiled)).toBe(!place?.startsWith('error'))
      })
    }
  })
}
