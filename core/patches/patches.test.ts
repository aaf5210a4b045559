import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import {
  addClone,
  compiledOf,
  editStepsOf,
  fieldPatch,
  outcomesOf,
  placesOf,
  sampleOutcomes,
  stepPatch,
} from '#tests/support/patch-builders.ts'
import {
  checkCases,
  condition,
  hash,
  offerIn,
  picture,
  ref,
  sampleContent,
  step,
  text,
} from '#tests/support/sample-content.ts'
import { Library } from '../content/library.ts'
import { plainText } from '../model/copy.ts'
import { pricePatchesOf } from './price-patches.ts'
import { hashesOf } from './replaced.ts'
import { funnelsUsing } from './usage.ts'

const stepsIn = (outcome, language) => compiledOf(outcome, language).quiz.quiz.flatMap(({ steps }) => steps)
const idsIn = (outcome) => stepsIn(outcome).map(({ id }) => id)
const moodHeading = (outcome, language) => plainText(stepsIn(outcome, language)[0].heading)
const heading = (target, words, more) => fieldPatch(target, 'heading', { copy: text(words), ...more })

describe('a field patch', () => {
  test('changes a shared step for its own funnel only, and only in its languages', () => {
    const { funnel, other } = sampleOutcomes((c) => {
      offerIn(c, 'en', 'de')
      c.mood.heading = text({ en: 'Mood?', de: 'Laune?' })
      c.other = {
        ...c.funnel,
        _id: 'other',
        funnelId: 'other',
        patches: [heading('mood', { en: 'Well?', de: ' ' })],
      }
    })
    const headings = (outcome) => ['en', 'de'].map((language) => moodHeading(outcome, language))
    expect([headings(funnel), headings(other)]).toEqual([
      ['Mood?', 'Laune?'],
      ['Well?', 'Laune?'],
    ])
  })

  test('sets a picture, an answer, a price and a tariff, and leaves out a text and an answer', () => {
    const { funnel } = sampleOutcomes((c) => {
      c.habits.options.push({ ...c.habits.options[0], _key: 'runs', value: 'runs' })
      c.mood.subHeading = text('Be honest')
      c.dearer = { ...c.full, _id: 'dearer', fullPrice: 25 }
      c.funnel.patches = [
        fieldPatch('mood', 'image', { picture: picture('A lark') }),
        fieldPatch('mood', 'options[_key=="good"].text', { line: text('Great') }),
        fieldPatch('mood', 'subHeading', { isRemoved: true }),
        fieldPatch('habits', 'options[_key=="tea"]', { isRemoved: true }),
        fieldPatch('book', 'price', { number: 7.5 }),
        fieldPatch('later', 'tariffs[_key=="a"].tariff', { link: ref('dearer') }),
      ]
    })
    const [mood, habits] = stepsIn(funnel)
    const { sale } = compiledOf(funnel)
    expect(mood.image).toMatchObject({ src: `/media/${hash}-640x480.png`, alt: 'A lark' })
    expect([mood.options[0].value, mood.options[0].text, mood.subHeading]).toEqual([
      'good',
      'Great',
      undefined,
    ])
    expect(habits.options.map(({ value }) => value)).toEqual(['naps', 'runs'])
    expect(sale.upsells.offers.countries.default[0].amount).toBe(750)
    expect(sale.tariffSets.afterTimer.tariffs[0].phases[0].amount).toBe(2500)
  })

  test('applies after the parent’s and before a landing variant’s', () => {
    const { clone } = sampleOutcomes((c) => {
      const landing = (field, words) => fieldPatch(null, `welcomeScreen.${field}`, { copy: text(words) })
      c.funnel.patches = [
        landing('heading', 'Parent'),
        landing('footnote', 'Parent'),
        heading('mood', 'Parent'),
      ]
      c.funnel.landingVariants = [{ _key: 'v', variantId: 'ad', heading: text('Ad') }]
      addClone(c).patches = [landing('heading', 'Clone'), landing('subHeading', 'Clone')]
    })
    const { welcomeScreen, landings } = compiledOf(clone).quiz
    expect([welcomeScreen.heading, welcomeScreen.footnote].map(plainText)).toEqual(['Clone', 'Parent'])
    expect(landings).toEqual([{ id: 'ad', heading: [{ text: 'Ad' }], subHeading: [{ text: 'Clone' }] }])
    expect(moodHeading(clone)).toBe('Parent')
  })

  test('to a right answer changes the server’s key, and nothing that a browser gets', () => {
    const documents = starterDocuments().filter(
      ({ _type, funnelId }) => _type !== 'funnel' || funnelId === 'iq',
    )
    const funnel = documents.find(({ funnelId }) => funnelId === 'iq')
    funnel.languages = [ref('language-en')]
    const [question] = documents.find(({ _id }) => _id === 'test-iq').steps
    const wrong = question.options.find(({ id }) => id !== question.correct_answer_id).id
    const patches = [
      fieldPatch('test-iq', `steps[_key=="${question._key}"].correct_answer_id`, { word: wrong }),
    ]
    const outcomes = outcomesOf([...documents, addClone({}, 'clone', { basedOn: ref(funnel._id), patches })])
    const [parent, clone] = [compiledOf(outcomes[funnel._id]), compiledOf(outcomes.clone)]
    expect(clone.scoring.correctAnswers).toEqual({ ...parent.scoring.correctAnswers, [question.id]: wrong })
    expect([{ ...clone.quiz, funnelId: 'iq' }, clone.sale]).toEqual([parent.quiz, parent.sale])
  })

  test.each([
    ['the overridden language changed', { en: 'New', de: 'Alt' }, { en: 'Mine' }, true],
    ['another language changed', { en: 'Old', de: 'Neu' }, { en: 'Mine' }, false],
    ['the language that it fell back to changed', { en: 'New', de: 'Alt' }, { ja: 'Mine' }, true],
    ['its language was added', { en: 'Old', de: 'Alt', ja: 'Theirs' }, { ja: 'Mine' }, true],
    ['nothing changed', { de: 'Alt', en: 'Old' }, { en: 'Mine', ja: 'Mine' }, false],
  ])('stands, and says whether the original changed, when %s', (_name, now, own, isStale) => {
    const { clone } = sampleOutcomes((c) => {
      c.mood.heading = text(now)
      const replaced = hashesOf('copy', text({ en: 'Old', de: 'Alt' }))
      addClone(c).patches = [heading('mood', own, { _key: 'p', replaced })]
    })
    expect(placesOf(clone)).toEqual(isStale ? ['warning patches clone patches[_key=="p"].copy'] : [])
    expect(moodHeading(clone)).toBe(own.en ?? now.en)
  })
})

test.each([
  [
    'a broken placeholder in an override',
    (c) => c.clone.patches.push(heading('mood', 'Hi {{nobody}}', { _key: 'p' })),
    'error placeholders clone patches[_key=="p"].copy[_key=="in-en"].value',
  ],
  [
    'one in the parent’s override',
    (c) => (c.funnel.patches = [heading('mood', 'Hi {{nobody}}', { _key: 'p' })]),
    'error placeholders funnel patches[_key=="p"].copy[_key=="in-en"].value',
  ],
  [
    'one in the parent’s landing',
    (c) => (c.funnel.welcomeScreen.heading = text('{{name}}')),
    'error placeholders funnel welcomeScreen.heading[_key=="in-en"].value',
  ],
  [
    'one in an inherited variant',
    (c) => (c.funnel.landingVariants = [{ _key: 'v', variantId: 'ad', heading: text('{{name}}') }]),
    'error placeholders funnel landingVariants[_key=="v"].heading[_key=="in-en"].value',
  ],
  [
    'a picture with no description',
    (c) => c.clone.patches.push(fieldPatch('mood', 'image', { _key: 'p', picture: picture('') })),
    'error pictures clone patches[_key=="p"].picture.alt',
  ],
  [
    'a required text left out',
    (c) => c.clone.patches.push(fieldPatch('mood', 'heading', { _key: 'p', isRemoved: true })),
    'error required-text clone patches[_key=="p"]',
  ],
  [
    'a price with three decimals',
    (c) => c.clone.patches.push(fieldPatch('book', 'price', { _key: 'p', number: 1.234 })),
    'error field-values clone patches[_key=="p"].number',
  ],
  [
    'a price left empty',
    (c) => c.clone.patches.push(fieldPatch('book', 'price', { _key: 'p' })),
    'error patches clone patches[_key=="p"].number',
  ],
  [
    'an added step that is not published',
    (c) => c.clone.patches.push(stepPatch('add', 'gone', 'tip')),
    'error references clone patches[_key=="add-gone"]',
  ],
  [
    'an override of a deleted answer',
    (c) =>
      c.clone.patches.push(fieldPatch('mood', 'options[_key=="x"].text', { _key: 'p', line: text('X') })),
    'warning patches clone patches[_key=="p"]',
  ],
  [
    'a patch to a region',
    (c) => c.clone.patches.push(fieldPatch('world', 'currencyCode', { _key: 'p', word: 'JPY' })),
    'error patches clone patches[_key=="p"]',
  ],
  ...['funnelId', '_id', '__proto__.x', 'constructor.prototype', 'blocks[0]', ''].map((path) => [
    `the path "${path}"`,
    (c) => c.clone.patches.push(fieldPatch(null, path, { _key: 'p', word: 'x' })),
    'error patches clone patches[_key=="p"]',
  ]),
  ['a deleted parent', (c) => (c.clone.basedOn = ref('gone')), 'error patches clone basedOn'],
])('a clone’s problem leads to where it can be mended: %s', (_name, change, place) => {
  const { clone } = sampleOutcomes((c) => {
    addClone(c).patches = []
    change(c)
  })
  expect(placesOf(clone)).toEqual([place])
})

checkCases('landing-variants', [
  [
    'a heading and a picture pass',
    (c) =>
      (c.funnel.landingVariants = [{ _key: 'a', variantId: 'ad', heading: text('Hi'), image: picture() }]),
  ],
  [
    'a link with a space',
    (c) => (c.funnel.landingVariants = [{ _key: 'a', variantId: 'my ad', heading: text('Hi') }]),
    'error funnel landingVariants[_key=="a"].variantId',
    'valid name',
  ],
  [
    'one link twice',
    (c) =>
      (c.funnel.landingVariants = ['a', 'b'].map((_key) => ({ _key, variantId: 'ad', heading: text('Hi') }))),
    'error funnel landingVariants[_key=="b"].variantId',
    'same link',
  ],
  [
    'an empty one',
    (c) => (c.funnel.landingVariants = [{ _key: 'a', variantId: 'ad' }]),
    'warning funnel landingVariants[_key=="a"].heading',
    'usual landing',
  ],
])

checkCases('link-take-over', [
  [
    'a region with countries passes',
    (c) => Object.assign(c.world, { countries: ['JP'] }) && addClone(c, 'clone', { takesOverLink: true }),
  ],
  [
    'a region with none',
    (c) => addClone(c, 'clone', { takesOverLink: true }),
    'warning clone takesOverLink',
    'no countries',
  ],
])

describe('step patches', () => {
  const followUp = (c) => {
    c.why = step('break', 'why')
    c.funnel.blocks[0].additionalSteps = [
      {
        _key: 'f',
        step: ref('why'),
        after: ref('mood'),
        condition: condition('mood', { definer_options: ['bad'] }),
      },
    ]
  }

  test('add, remove and move, while the parent’s new steps still arrive', () => {
    const { clone, funnel } = sampleOutcomes((c) => {
      Object.assign(c, { ours: step('break', 'ours'), theirs: step('break', 'theirs') })
      c.funnel.blocks[0].steps.splice(3, 0, ref('theirs'))
      addClone(c).patches = [
        stepPatch('remove', 'tip'),
        stepPatch('move', 'habits'),
        stepPatch('add', 'ours', 'mood'),
      ]
    })
    expect(idsIn(clone)).toEqual(['habits', 'mood', 'ours', 'theirs', 'summary', 'email'])
    expect(idsIn(funnel)).toEqual(['mood', 'habits', 'tip', 'theirs', 'summary', 'email'])
  })

  test('a follow-up moves with its step, and a block that is emptied goes', () => {
    const { clone } = sampleOutcomes((c) => {
      followUp(c)
      c.funnel.blocks.push({ _key: 'rest', blockId: 'rest', steps: c.funnel.blocks[0].steps.splice(1) })
      addClone(c).patches = [stepPatch('move', 'mood', 'habits', 'rest')]
    })
    expect(compiledOf(clone).quiz.quiz).toMatchObject([
      { id: 'rest', additionalSteps: [{ prevStepIndex: 1, step: { id: 'why' } }] },
    ])
  })

  test('removing a step that a condition needs is refused, and the parent is not', () => {
    const { clone, funnel } = sampleOutcomes((c) => {
      c.tip.conditions = [condition('habits', { definer_options: ['tea'] })]
      addClone(c).patches = [stepPatch('remove', 'habits')]
    })
    expect([placesOf(funnel), clone.problems.map(({ rule }) => rule), clone.compiled]).toEqual([
      [],
      ['conditions'],
      undefined,
    ])
  })

  test('an added step whose neighbour has gone ends its block, with a warning', () => {
    const { clone } = sampleOutcomes((c) => {
      c.ours = step('break', 'ours')
      addClone(c).patches = [stepPatch('add', 'ours', 'gone')]
    })
    expect([idsIn(clone).at(-1), placesOf(clone)]).toEqual([
      'ours',
      ['warning patches clone patches[_key=="add-ours"]'],
    ])
  })

  test('any run of edits gives the order that plain lists would, and restoring them all leaves no patch', async () => {
    const loose = ['s0', 's1', 's2', 's3', 'n0', 'n1']
    const edits = fc.array(
      fc.record({ stepId: fc.constantFrom(...loose), at: fc.option(fc.nat(), { freq: 4 }) }),
      { maxLength: 10 },
    )
    const property = fc.property(edits, (run) => {
      const expected = ['s0', 's1', 's2', 's3']
      const documents = sampleContent((c) => {
        for (const id of loose) c[id] = step('break', id)
        c.funnel.blocks.unshift({ _key: 'first', blockId: 'first', steps: expected.map(ref) })
        addClone(c)
      })
      const clone = documents.find(({ _id }) => _id === 'clone')
      for (const { stepId, at } of run) {
        const isThere = expected.includes(stepId)
        if (isThere) expected.splice(expected.indexOf(stepId), 1)
        const index = at === null ? undefined : at % (expected.length + 1)
        if (index !== undefined) expected.splice(index, 0, stepId)
        const placing = { action: isThere ? 'move' : 'add', blockKey: 'first', afterId: expected[index - 1] }
        if (index !== undefined || isThere)
          editStepsOf(clone, documents, { stepId, ...(index === undefined ? { action: 'remove' } : placing) })
      }
      expect(idsIn(outcomesOf(documents).clone).slice(0, -5)).toEqual(expected)
      for (const stepId of loose) editStepsOf(clone, documents, { action: 'restore', stepId })
      expect(clone.patches ?? []).toEqual([])
    })
    await fc.assert(property, { seed: 7, numRuns: 120 })
  })
})

test('a step is used by the funnels that inherit it, and not by one that removed it', () => {
  const library = new Library(
    sampleContent((c) => {
      addClone(c, 'heir')
      addClone(c, 'without').patches = [heading('tip', 'Mine'), stepPatch('remove', 'tip')]
    }),
  )
  expect(funnelsUsing(library.ofType('funnel'), library, ['tip']).map(({ id }) => id)).toEqual([
    'funnel',
    'heir',
  ])
})

test.each([
  ['price', true],
  ['trial', true],
  ['trial.price', true],
  ['currencyCode', true],
  ['tariffSets.main', true],
  ['region', true],
  ['tariffs[_key=="a"]', true],
  ['tariffs[_key=="a"].tariff', true],
  ['tariffs[_key=="a"].badge', false],
  ['heading', false],
  ['options[_key=="price"].text', false],
])('a patch to %s affects the price: %s', (path, affects) => {
  expect(pricePatchesOf({ patches: [fieldPatch('x', path, { line: text('1') })] })).toHaveLength(
    affects ? 1 : 0,
  )
})
