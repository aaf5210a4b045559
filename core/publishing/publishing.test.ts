import { describe, expect, test } from 'vitest'
import { largeContent } from '#scripts/bench/large-content.ts'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { block, condition, option, picture, ref, sampleContent, text } from '#tests/support/sample-content.ts'
import { compileContent } from '../compile/compile-content.ts'
import { changeOf } from './differences.ts'
import { compileDraftFunnel } from './drafts.ts'
import { byId } from './references.ts'
import { ContentState, subjectOf } from './subjects.ts'

test('a funnel compiles to the same from its inputs alone, so a change elsewhere need not compile it', () => {
  const state = new ContentState(starterDocuments())
  const { funnels } = compileContent(state.documents)
  expect(funnels.filter(({ compiled }) => compiled).length).toBeGreaterThan(5)
  for (const whole of funnels) {
    const inputs = state.inputsOf(subjectOf(whole.documentId))
    expect(inputs.length).toBeLessThan(state.documents.length)
    expect(compileContent(inputs).funnels.find(({ documentId }) => documentId === whole.documentId)).toEqual(
      whole,
    )
  }
})

test('the benchmark’s funnel of 200 steps and 40 conditions passes the checks, and its last chain is reasoned about', () => {
  const documents = largeContent({ funnels: 1, steps: 200, conditions: 40, languages: ['en'] })
  const conditional = documents.filter(({ conditions }) => conditions)
  expect(conditional).toHaveLength(40)
  // The step before it now needs an answer to the one before that, and every answer to that one skips it.
  const last = conditional.at(-2)
  last.conditions.push({
    ...conditional.at(-3).conditions[0],
    _key: 'more',
    definer_options: ['never', 'sometimes', 'often', 'always'],
  })
  conditional.at(-3).conditions[0].effect = 'show'
  const { problems } = compileDraftFunnel([...starterDocuments(), ...documents], 'funnel-large-1')
  expect(problems).toMatchObject([{ rule: 'unreachable', documentId: last._id }])
})

test('a draft funnel is compiled in spite of its errors', () => {
  const documents = sampleContent(
    (c) => (c.draft = { ...c.tip, _id: 'drafts.tip', heading: text('Hello {{nobody}}') }),
  )
  const { problems, compiled } = compileDraftFunnel(documents, 'funnel')
  expect(problems).toMatchObject([{ rule: 'placeholders', documentId: 'tip' }])
  expect(compiled.parts.en.quiz.quiz[0].steps[2].heading).toEqual([{ text: 'Hello {{nobody}}' }])
})

describe('before and after, in words', () => {
  const stepsOf = (c) => c.funnel.blocks[0].steps
  const bold = (marks) => text({ en: [block([['About ', ...marks], ['tip']])] })
  const rows = [
    [
      'a text',
      'tip',
      (c) => (c.tip.heading = text({ en: 'A tip', de: 'Ein Tipp' })),
      ['Heading (English): About tip → A tip', 'Heading (German): → Ein Tipp'],
    ],
    ['the same text, stored another way', 'tip', (c) => (c.tip.heading = bold([])), []],
    [
      'formatting alone',
      'tip',
      (c) => (c.tip.heading = bold(['strong'])),
      ['Heading (English) › Bold, colour or style changed: About tip → About tip'],
    ],
    ['a price', 'intro', (c) => (c.intro.introPrice = 12), ['Introductory price: 9.99 → 12']],
    ['a switch', 'habits', (c) => (c.habits.isRequired = true), ['Required: No → Yes']],
    [
      'an answer replaced',
      'habits',
      (c) => (c.habits.options[1] = option('walks')),
      ['Answer 2: naps →', 'Answer 2 › Text (English): → walks'],
    ],
    ['a step taken out', 'funnel', (c) => stepsOf(c).splice(2, 1), ['Block 1 › Step 3: Step: About tip →']],
    [
      'a step moved, and not the ones it passed',
      'funnel',
      (c) => stepsOf(c).splice(3, 0, stepsOf(c).shift()),
      ['Block 1 › Order › Step: About mood: Number 1 → Number 4'],
    ],
    [
      'another tariff',
      'main',
      (c) => (c.main.tariffs[0].tariff = ref('full')),
      ['Plan 1 › Tariff: Tariff: 1 month for 9.99, then 19.98 USD → Tariff: 1 month for 19.98 USD'],
    ],
    [
      'a condition, by its answers’ wording',
      'tip',
      (c) => {
        c.mood.options[1].text = text('Not so good')
        c.tip.conditions = [condition('mood', { definer_options: ['bad'] })]
      },
      [
        'Condition 1 › Earlier step: → Step: About mood',
        'Condition 1 › Effect: → show',
        'Condition 1 › Answers: → Not so good',
      ],
    ],
    [
      'a picture',
      'tip',
      (c) => (c.tip.image = picture()),
      [`Picture: → ${picture().asset._ref}`, 'Picture › Description (English): → A bird'],
    ],
    [
      'the store’s own stamps',
      'funnel',
      (c) => Object.assign(c.funnel, { _rev: 'x', paywall: { ...ref('paywall'), _weak: true } }),
      [],
    ],
    [
      'patches, against what they replace',
      'funnel',
      (c) =>
        (c.funnel.patches = [
          {
            _key: 'a',
            _type: 'fieldPatch',
            target: ref('mood'),
            path: 'options[_key=="bad"].text',
            line: text('Low'),
            replaced: ['f00'],
          },
          { _key: 'b', _type: 'stepPatch', action: 'remove', step: ref('tip') },
        ]),
      [
        'For this funnel only › Step: About mood › Answer “bad” › Text (English): bad → Low',
        'For this funnel only › Step: About tip: Shown → Left out',
      ],
    ],
  ]
  test.each(rows)('%s', (_name, id, edit, expected) => {
    const [was, is] = [byId(sampleContent()), byId(sampleContent(edit))]
    const { differences } = changeOf(was.get(id), is.get(id), {
      before: (each) => was.get(each),
      after: (each) => is.get(each),
    })
    expect(
      differences.map(({ label, before, after, pictureAfter }) =>
        [`${label}:`, before, '→', after ?? pictureAfter].filter(Boolean).join(' '),
      ),
    ).toEqual(expected)
  })

  test('a long text is cut to the stretch that differs', () => {
    const terms = (word) => ({
      _id: 'tos',
      _type: 'legalText',
      body: text(`${'Words. '.repeat(5000)}${word}${' More.'.repeat(5000)}`),
    })
    const [{ before, after }] = changeOf(terms('monthly'), terms('yearly'), {
      before: () => undefined,
      after: () => undefined,
    }).differences
    expect([before.includes('monthly'), after.includes('yearly'), after.length < 1300]).toEqual([
      true,
      true,
      true,
    ])
  })
})
