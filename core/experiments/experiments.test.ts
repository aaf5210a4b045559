import { describe, expect, test } from 'vitest'
import { experimentOn, reworded } from '#tests/support/experiment-builders.ts'
import { addClone, fieldPatch, outcomesOf, sampleOutcomes, stepPatch } from '#tests/support/patch-builders.ts'
import {
  checkCases,
  condition,
  offerIn,
  ref,
  sampleContent,
  step,
  tariff,
  text,
} from '#tests/support/sample-content.ts'
import { Library } from '../content/library.ts'
import { ContentState, subjectOf } from '../publishing/subjects.ts'
import { editRefusal } from '../staff/edit-refusal.ts'
import { applyEdits } from '../translations/apply.ts'
import { Catalogue } from '../translations/catalogue.ts'
import { adoptionsOf } from './adopt.ts'
import { armVersionId, baseVersion, parseVersionId } from './arm-version.ts'
import { sharesIn, splitOf, testGroupOf } from './model.ts'
import { audienceOf } from './running.ts'

function run(content, id, kind, changes, fields?, funnel = 'funnel') {
  return (content[`experiment-${id}`] = experimentOn(funnel, id, kind, changes, fields))
}
const newWords = (content, fields?) =>
  run(content, 'x', 'copy', [reworded('mood', 'How is it going?')], fields)
const twin = (content, id = 'twin') => (content[id] = { ...content.funnel, _id: id, funnelId: id, title: id })

function addCheaperSet(content) {
  content.cheap = tariff('cheap', { introPrice: 4.99, fullPrice: 19.98 })
  content.cheaper = { ...content.main, _id: 'cheaper', tariffs: [{ _key: 'a', tariff: ref('cheap') }] }
  return { tariffSets: { main: ref('cheaper') } }
}

/** For each kind, an arm and a look at what it changes. */
const kinds = {
  copy: [
    () => reworded('mood', 'How is it going?'),
    ({ quiz }) => quiz.quiz[0].steps[0].heading[0].text,
    'How is it going?',
  ],
  steps: [
    (content) => {
      content.extra = step('break', 'extra')
      return { patches: [stepPatch('remove', 'tip'), stepPatch('add', 'extra', 'mood')] }
    },
    ({ quiz }) => quiz.quiz[0].steps.map(({ id }) => id).join(),
    'mood,extra,habits,summary,email',
  ],
  paywall: [
    (content) => {
      content.bold = { ...content.paywall, _id: 'bold', buttonText: text('Now') }
      return { paywall: ref('bold') }
    },
    ({ sale }) => sale.paywall.buttonText,
    'Now',
  ],
  prices: [addCheaperSet, ({ sale }) => sale.tariffSets.main.tariffs[0].phases[0].amount, 499],
}

describe('arms in a version', () => {
  test.each(Object.keys(kinds))(
    'a test of %s compiles its arm beside the funnel, and no clone takes part',
    (kind) => {
      const [armIn, read, expected] = kinds[kind]
      const { funnel, clone } = sampleOutcomes(
        (content) => (addClone(content), run(content, 'x', kind, [armIn(content)])),
      )
      expect(funnel.problems).toEqual([])
      expect(read(funnel.compiled.armParts['1'].en)).toBe(expected)
      expect(funnel.compiled.parts).toEqual(sampleOutcomes().funnel.compiled.parts)
      expect(clone.compiled.experiments).toBeUndefined()
    },
  )

  test('two experiments give every combination', () => {
    const { compiled } = sampleOutcomes((content) => {
      newWords(content)
      run(content, 'y', 'prices', [addCheaperSet(content)])
    }).funnel
    const seen = Object.entries(compiled.armParts).map(([key, { en }]) => [
      key,
      kinds.copy[1](en),
      kinds.prices[1](en),
    ])
    expect(seen.toSorted((a, b) => a[0].localeCompare(b[0]))).toEqual([
      ['01', 'About mood', 499],
      ['10', 'How is it going?', 999],
      ['11', 'How is it going?', 499],
    ])
  })

  test.each(['draft', 'stopped', 'adopted'])(
    'a broken experiment that is %s changes and stops nothing',
    (status) => {
      const documents = sampleContent((content) =>
        run(content, 'x', 'steps', [{ patches: [stepPatch('remove', 'email')] }], { status }),
      )
      expect(outcomesOf(documents).funnel).toEqual(sampleOutcomes().funnel)
      expect(new ContentState(documents).partsOf(subjectOf('funnel')).map(({ _id }) => _id)).not.toContain(
        'experiment-x',
      )
    },
  )

  test('a funnel’s inputs are all that its arms need, and its parts hold no other funnel', () => {
    const documents = sampleContent((content) => {
      content.funnel.isHealthRelated = true
      content.email.consentText = text('I agree')
      addClone(content, 'clone', { basedOn: ref(twin(content)._id) })
      run(content, 'x', 'prices', [addCheaperSet(content)])
      run(content, 'y', 'funnel', [{ funnel: ref('clone') }])
    })
    const state = new ContentState(documents)
    expect(outcomesOf(state.inputsOf(subjectOf('funnel'))).funnel).toEqual(outcomesOf(documents).funnel)
    expect(state.partsOf(subjectOf('funnel')).filter(({ _type }) => _type === 'funnel')).toHaveLength(1)
  })

  test('a problem in one arm names it, and one that needs two names both', () => {
    const messages = (change) => sampleOutcomes(change).funnel.problems.map(({ message }) => message)
    const alone = messages((content) =>
      run(content, 'x', 'steps', [{ title: 'No address', patches: [stepPatch('remove', 'email')] }]),
    )
    expect(alone[0]).toMatch(/^In the arm "No address" of the experiment "x": .*e-mail step/)
    const both = messages((content) => {
      content.extra = step('break', 'extra', {
        conditions: [condition('habits', { definer_options: ['tea'] })],
      })
      run(content, 'x', 'steps', [{ patches: [stepPatch('add', 'extra', 'tip')] }])
      run(content, 'y', 'steps', [{ patches: [stepPatch('remove', 'habits')] }])
    })
    expect(both).toEqual([
      expect.stringContaining('experiment "x" together with the arm "Arm B" of the experiment "y": '),
    ])
  })
})

const b = 'experiment-x arms[_key=="b"]'
const patched = (target, path, fields) => [{ patches: [{ ...fieldPatch(target, path, fields), _key: 'p' }] }]

checkCases('experiment-arms', [
  ['two arms', (c) => newWords(c)],
  ['one arm', (c) => run(c, 'x', 'copy', []), 'error experiment-x arms', 'between 2 and 5 arms'],
  [
    'a fraction as a weight',
    (c) => (newWords(c).arms[1].weight = 0.5),
    `error ${b}.weight`,
    'whole number from 0 to 1000',
  ],
  [
    'no weight at all',
    (c) => newWords(c).arms.forEach((arm) => (arm.weight = 0)),
    'error experiment-x arms',
    'nobody would see',
  ],
  [
    'a key with a colon',
    (c) => newWords(c, { experimentId: 'a:b' }),
    'error experiment-x experimentId',
    'needs a key',
  ],
])
checkCases('experiment-audience', [
  [
    'no country',
    (c) => newWords(c, { countries: ['UK'] }),
    'error experiment-x countries',
    'not a two-letter country code',
  ],
  ['nobody', (c) => newWords(c, { coverage: 0 }), 'error experiment-x coverage', '1 and 100%'],
  [
    'a language that is not offered',
    (c) => (
      (c.de = { _id: 'de', _type: 'language', code: 'de', title: 'de' }),
      newWords(c, { languages: [ref('de')] })
    ),
    'warning experiment-x languages',
    'readers of German',
  ],
])
checkCases('experiment-changes', [
  ['an arm like the first', (c) => run(c, 'x', 'copy', [{}]), `warning ${b}`, 'changes nothing'],
  [
    'a price among words',
    (c) => run(c, 'x', 'copy', patched('intro', 'introPrice', { number: 1 })),
    `error ${b}.patches[_key=="p"]`,
    'only a test of prices',
  ],
  [
    'a setting',
    (c) => run(c, 'x', 'copy', patched(null, 'isHealthRelated', { flag: false })),
    `error ${b}.patches[_key=="p"]`,
    'a setting of the funnel',
  ],
  [
    'a text in one of two languages',
    (c) => (offerIn(c, 'en', 'de'), run(c, 'x', 'copy', patched('mood', 'heading', { copy: text('Hi') }))),
    `warning ${b}.patches[_key=="p"].copy`,
    'not translated into German',
  ],
  [
    'the same, for readers of that one',
    (c) => (offerIn(c, 'en', 'de'), newWords(c, { languages: [ref('en')] })),
  ],
])
checkCases('experiment-funnels', [
  ['another funnel', (c) => run(c, 'x', 'funnel', [{ funnel: ref(twin(c)._id) }])],
  [
    'none',
    (c) => run(c, 'x', 'funnel', [{ funnel: ref('gone') }]),
    `error ${b}.funnel`,
    'needs a published funnel',
  ],
  [
    'itself',
    (c) => run(c, 'x', 'funnel', [{ funnel: ref('funnel') }]),
    `error ${b}.funnel`,
    'Choose another',
  ],
  [
    'a link that has been given away',
    (c) => (
      newWords(c),
      run(c, 'y', 'funnel', [{ funnel: ref(twin(c)._id) }], { status: 'adopted', winner: 'b' })
    ),
    'error experiment-x funnel',
    'would get no visitors',
  ],
])
const fromHealthLink = (target, fields?) => (content) => {
  twin(content)
  content.funnel.isHealthRelated = true
  content.email.consentText = text('I agree')
  addClone(content)
  run(content, 'x', 'funnel', [{ funnel: ref(target) }], fields)
}
checkCases('experiment-health', [
  ['a clone, which is about health too', fromHealthLink('clone')],
  ['a funnel that loads pixels', fromHealthLink('twin'), `error ${b}.funnel`, 'would report that link'],
  [
    'the same, adopted',
    fromHealthLink('twin', { status: 'adopted', winner: 'b' }),
    `error ${b}.funnel`,
    'would report that link',
  ],
])
checkCases('experiment-overlap', [
  [
    'the same heading twice',
    (c) => (newWords(c), run(c, 'y', 'copy', [reworded('mood', 'Well?')])),
    'error experiment-y arms',
    'change the same thing',
  ],
  [
    'too many combinations',
    (c) => ['x', 'y'].forEach((id) => run(c, id, 'copy', [{}, {}, {}, {}])),
    'error experiment-y arms',
    '25 combinations of arms, and 16 is the limit',
  ],
])

describe('adopting an arm', () => {
  function adopt(change) {
    const documents = sampleContent(change)
    const library = new Library(documents)
    const experiment = library.byId('experiment-x')
    const changes = adoptionsOf(
      experiment.list('arms')[1],
      library.target(experiment.object('funnel')),
      library,
    )
    const after = documents
      .filter(({ _type }) => _type !== 'experiment')
      .map((document) =>
        changes.reduce((each, { id, change: make }) => (id === each._id ? make(each) : each), document),
      )
    return {
      before: outcomesOf(documents),
      after: outcomesOf(after),
      edited: [...new Set(changes.map(({ id }) => id))],
    }
  }

  describe.each(['funnel', 'clone'])('on a %s', (id) => {
    test.each(Object.keys(kinds))('of %s gives what the arm gave, and no other funnel changes', (kind) => {
      const { before, after } = adopt((content) => {
        twin(content)
        addClone(content)
        run(content, 'x', kind, [kinds[kind][0](content)], {}, id)
      })
      expect(after[id].problems).toEqual([])
      expect(after[id].compiled.parts).toEqual(before[id].compiled.armParts['1'])
      expect(kinds[kind][1](after.clone.compiled.parts.en)).toBe(kinds[kind][2])
      for (const other of id === 'clone' ? ['twin', 'funnel'] : ['twin'])
        expect(after[other]).toEqual(before[other])
    })
  })

  test('edits a step that no other funnel uses where it is', () => {
    expect(adopt((content) => (addClone(content), newWords(content))).edited).toEqual(['mood'])
  })

  test('keeps the languages of an earlier override that the arm lacks', () => {
    const { before, after } = adopt((content) => {
      offerIn(content, 'en', 'de')
      content.funnel.patches = [fieldPatch('mood', 'heading', { copy: text({ en: 'Ours', de: 'Unseres' }) })]
      newWords(content)
    })
    expect(after.funnel.compiled.parts).toEqual(before.funnel.compiled.armParts['1'])
    expect(kinds.copy[1](after.funnel.compiled.parts.de)).toBe('Unseres')
  })
})

test('an arm’s text is translated in the arm, and the original stays as it is', () => {
  const documents = sampleContent((content) => (offerIn(content, 'en', 'de'), newWords(content)))
  const catalogue = new Catalogue(documents)
  const texts = catalogue.textsOf(catalogue.scope('x'), 'de')
  expect(texts).toMatchObject([
    { source: 'How is it going?', target: '', context: 'Heading of the step "mood", in “Arm B”' },
  ])
  const [edited, ...others] = applyEdits(
    new ContentState(documents).byId,
    [{ text: texts[0], target: 'Wie geht es?' }],
    'de',
  )
  expect(others).toEqual([])
  const { compiled } = outcomesOf([...documents, edited]).funnel
  expect([compiled.parts.de, compiled.armParts['1'].de].map(kinds.copy[1])).toEqual([
    'About mood',
    'Wie geht es?',
  ])
})

describe('a copywriter', () => {
  const prices = experimentOn('funnel', 'x', 'prices', [{ tariffSets: { main: ref('cheaper') } }])
  const words = experimentOn('funnel', 'x', 'copy', [reworded('mood', 'Hi')])
  const armB = (experiment, fields) => ({
    ...experiment,
    arms: [experiment.arms[0], { ...experiment.arms[1], ...fields }],
  })
  test.each([
    ['makes a test of words', undefined, words, true],
    ['changes its weights', words, armB(words, { weight: 1 }), true],
    ['renames an arm of a price test', prices, armB(prices, { title: 'Cheap' }), true],
    ['makes a price test', undefined, prices, false],
    ['makes a test of whole funnels', undefined, { ...words, kind: 'funnel' }, false],
    ['turns words into prices', { ...prices, kind: 'copy' }, prices, false],
    [
      'hides a price among words',
      words,
      armB(words, patched('intro', 'introPrice', { number: 1 })[0]),
      false,
    ],
    ['picks another set', prices, armB(prices, { tariffSets: { main: ref('later') } }), false],
    ['changes who gets it', prices, { ...prices, countries: ['US'] }, false],
    ['changes its weights', prices, armB(prices, { weight: 1 }), false],
    ['stops it', prices, { ...prices, status: 'stopped' }, false],
    ['deletes it', prices, undefined, false],
  ])('%s', (_name, before, after, isAllowed) => {
    expect(editRefusal('copywriter', { before, after, published: before }, false) === undefined).toBe(
      isAllowed,
    )
    expect(editRefusal('growth', { before, after, published: before }, false)).toBeUndefined()
  })
})

test('a version’s id carries its arms', () => {
  const [base, other] = ['a'.repeat(32), 'b'.repeat(32)]
  const sent = { base, picks: [], via: { base: other, picks: [undefined, 1] } }
  expect(armVersionId({ base, picks: [undefined] })).toBe(base)
  expect(armVersionId({ base, picks: [0, undefined, 4] })).toBe(`${base}-0x4`)
  expect(parseVersionId(armVersionId(sent))).toEqual(sent)
  expect([`${base}-0x4`, armVersionId(sent), 'preview'].map(baseVersion)).toEqual([base, base, 'preview'])
  expect([`${base}-y`, `${base}-1-`, 'abc'].map(parseVersionId)).toEqual([undefined, undefined, undefined])
})

test('arms, weights and audiences in words', () => {
  expect(testGroupOf({ z: 'a', heading: 'b' })).toEqual(['heading:b', 'z:a'])
  expect(
    sharesIn(
      splitOf({
        arms: [
          { key: 'a', weight: 3 },
          { key: 'b', weight: 1 },
        ],
      }),
    ),
  ).toEqual({ a: 0.75, b: 0.25 })
  const everyone = { coverage: 1, countries: [], languages: [], sources: [] }
  expect(audienceOf(everyone)).toBeUndefined()
  expect(audienceOf({ coverage: 0.2, countries: ['DE', 'AT'], languages: ['de'], sources: ['tiktok'] })).toBe(
    '20% of visitors in Germany or Austria who read German and come from tiktok',
  )
})
