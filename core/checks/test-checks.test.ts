import { expect, test } from 'vitest'
import {
  checkCases,
  compiledSample,
  insertStep,
  picture,
  ref,
  step,
  text,
} from '#tests/support/sample-content.ts'
import { birdsTest, capitalsTest } from '#tests/support/scored-tests.ts'

const running =
  (make) =>
  (change = () => {}) =>
  (c) => {
    c.test = { ...make(), _id: 'test' }
    c.pause = step('break', 'pause')
    const testBreaks = [{ _key: 'p', afterQuestion: 2, step: ref('pause') }]
    c.funnel.blocks.unshift({ _key: 't', blockId: 'test', test: ref('test'), testBreaks })
    change(c.test, c)
  }
const keyed = running(capitalsTest)
const ranked = running(birdsTest)
const peru = 'error test steps[_key=="peru"]'
const teaser = step('dashboard_static', 'teaser', {
  isTeaser: true,
  scoreLabel: text('Score'),
  disclaimer: text('For fun.'),
  items: [{ _key: 'i', title: text('Your score') }],
})

test('a block’s test becomes its steps, with the breaks between them', () => {
  const { quiz, scoring } = compiledSample(keyed())
  expect(quiz.quiz[0].steps.map(({ id }) => id)).toEqual(['peru', 'norway', 'pause', 'ghana'])
  expect(quiz.quiz[0].isTest).toBe(true)
  expect(quiz.test.stepIds).toEqual(['peru', 'norway', 'ghana'])
  expect(scoring.correctAnswers).toEqual({ peru: 'lima', norway: 'oslo', ghana: 'accra' })
})

test('the key, the table and the bands change nothing in the public parts', () => {
  const { scoring, ...open } = compiledSample(keyed())
  const { scoring: otherScoring, ...otherOpen } = compiledSample(
    keyed((t) => {
      t.steps[0].correct_answer_id = 'cusco'
      t.results = [1, 2, 3, 40]
      t.classification[0].recommendation = text('Travel more.')
    }),
  )
  expect(otherScoring).not.toEqual(scoring)
  expect(otherOpen).toEqual(open)
})

test('a category’s name and tagline are public, and its texts are not', () => {
  const { scoring, ...open } = compiledSample(ranked())
  expect(open.quiz.test.categories[1]).toEqual({ id: 'owl', name: 'The owl', tagline: 'Up like the owl' })
  expect(JSON.stringify(open)).not.toMatch(/All about|Steady|Stubborn|A nap/)
  expect(scoring.categories[1].strengths).toEqual(['Steady', 'Warm'])
})

test('with no table, the score is the number of right answers', () => {
  expect(compiledSample(keyed((t) => delete t.results)).scoring.results).toEqual([0, 1, 2, 3])
})

checkCases('test-scoring', [
  ['a test with right answers', keyed()],
  ['a test that ranks', ranked()],
  [
    'no right answer',
    keyed((t) => delete t.steps[0].correct_answer_id),
    `${peru}.correct_answer_id`,
    'chosen as the right one',
  ],
  [
    'a right answer that was removed',
    keyed((t) => (t.steps[0].correct_answer_id = 'gone')),
    `${peru}.correct_answer_id`,
    'Step 1 of the test',
  ],
  [
    'two answers with one id',
    keyed((t) => (t.steps[0].options[0].id = 'lima')),
    `${peru}.options[_key=="lima"].id`,
    'same id',
  ],
  [
    'seven answers',
    keyed((t) => t.steps[0].options.push(...['v', 'w', 'x', 'y', 'z'].map((id) => ({ id, text: text(id) })))),
    `${peru}.options`,
    'limit is 6',
  ],
  [
    'a short table',
    keyed((t) => t.results.pop()),
    'error test results',
    'needs 4 scores, for 0 to 3 right answers, and has 3',
  ],
  [
    'a table that falls',
    keyed((t) => (t.results[2] = 5)),
    'error test results',
    'lower score for 2 right answers',
  ],
  [
    'a gap between bands',
    keyed((t) => (t.classification[1].min = 26)),
    'error test classification',
    'these scores: 25',
  ],
  ['bands that share an edge', keyed((t) => (t.classification[1].min = 10))],
  [
    'a band that ends below its start',
    keyed((t) => t.classification.push({ ...t.classification[0], _key: 'x', id: 'x', min: 60 })),
    'error test classification[_key=="x"].max',
    'ends below',
  ],
  ['a statement among questions', keyed((t) => (t.steps[0]._type = 'testStatement')), peru, 'is a statement'],
  [
    'an unknown category',
    ranked((t) => t.steps.push({ ...t.steps[0], _key: 'x', id: 'x', answerKey: 'bat' })),
    'error test steps[_key=="x"].answerKey',
    '"bat"',
  ],
  [
    'a category with no statement',
    ranked((t) => t.categories.push({ ...t.categories[0], _key: 'x', id: 'x' })),
    'error test categories[_key=="x"]',
    'no statement',
  ],
  [
    'a category with fewer statements',
    ranked((t) => t.steps.pop()),
    'warning test categories[_key=="owl"]',
    '1 against 2',
  ],
])

checkCases('test-in-funnel', [
  [
    'a teaser after the test',
    keyed((_, c) => insertStep({ ...c, funnel: { blocks: [c.funnel.blocks[1]] } }, (c.teaser = teaser))),
  ],
  [
    'a teaser with no test',
    (c) => insertStep(c, teaser),
    'error funnel blocks[_key=="b"].steps[_key=="teaser"]',
    'no test comes before',
  ],
  [
    'a break after the last question',
    keyed((_, c) => (c.funnel.blocks[0].testBreaks[0].afterQuestion = 3)),
    'error funnel blocks[_key=="t"].testBreaks[_key=="p"].afterQuestion',
    '3 questions',
  ],
  [
    'two tests',
    keyed((_, c) => (c.funnel.blocks[1].test = ref((c.birds = birdsTest())._id))),
    'error funnel blocks[_key=="b"].test',
    'more than one test',
  ],
])

checkCases('pictures', [
  [
    'one answer with no picture',
    keyed((t) => (t.steps[0].options[0].image = picture())),
    `${peru}.options[_key=="lima"].image`,
    'is missing',
  ],
  [
    'a puzzle with no description',
    keyed((t) => (t.steps[0].heading_image = picture(''))),
    `${peru}.heading_image.alt`,
    'needs a description',
  ],
])

checkCases('step-ids', [
  [
    'a question with a step’s id',
    keyed((t) => (t.steps[1].id = 'peru')),
    'error test steps[_key=="norway"].id',
    'Two steps',
  ],
])

checkCases('field-values', [
  ['a table with a word in it', keyed((t) => (t.results[1] = 'ten')), 'error test results', 'whole numbers'],
])
