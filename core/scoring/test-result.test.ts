import { describe, expect, test } from 'vitest'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { agreeingWith, answersWith } from '#tests/support/scored-tests.ts'
import { compileContent } from '../compile/compile-content.ts'
import { timeUpAnswer } from '../quiz/replay.ts'
import { bandFor } from './score.ts'
import { resultOf } from './test-result.ts'
import { secondsInTest } from './test-run.ts'

const documents = starterDocuments()
const { funnels } = compileContent(documents)

function starter(id) {
  const { quiz, scoring } = funnels.find(({ funnelId }) => funnelId === id).compiled.parts.en
  const scored = { quiz, scoring, test: quiz.test }
  return {
    ...scored,
    document: documents.find(({ _id }) => _id === `test-${id}`),
    claim: (sent) => resultOf(scored, sent),
    score: (answers) =>
      resultOf(scored, { answers: Object.entries(answers).map(([stepId, value]) => ({ stepId, value })) }),
  }
}

const table =
  '0 62 64 67 70 73 76 79 82 83 85 88 91 94 97 100 103 106 109 112 115 118 121 124 127 130 133 136 139 142 145'

describe.each(['iq', 'iq-2'])('the test of the %s funnel', (id) => {
  const { document, scoring, score } = starter(id)

  test.each(table.split(' ').map((iq, right) => [right, Number(iq)]))(
    '%i right answers give %i',
    (right, iq) => {
      expect(score(answersWith(document, right))).toMatchObject({
        correctAnswers: right,
        score: iq,
        answeredCount: 30,
        isSelfReported: false,
      })
    },
  )

  test.each([
    ['moderatelyImpaired', 0, 55],
    ['mildlyImpaired', 56, 69],
    ['borderlineImpaired', 70, 79],
    ['lowAverage', 80, 89],
    ['average', 90, 109],
    ['highAverage', 110, 119],
    ['superior', 120, 129],
    ['gifted', 130, 144],
    ['veryGifted', 145, 145],
  ])('%s runs from %i to %i', (band, ...edges) => {
    expect(edges.map((iq) => bandFor(scoring.classification, iq).id)).toEqual([band, band])
  })
})

describe('answers to an IQ test', () => {
  const { document, quiz, score, claim } = starter('iq')
  const right = answersWith(document, 30)

  test('none at all give 0', () => {
    expect(score({})).toMatchObject({ correctAnswers: 0, score: 0, answeredCount: 0 })
  })

  test('after an expired timer, the open puzzles count as wrong, wherever they are', () => {
    const { stepId, value } = timeUpAnswer(quiz.test.blockId)
    const { puzzle_1, puzzle_2, puzzle_27 } = right
    expect(score({ puzzle_1, puzzle_2, puzzle_27, [stepId]: value })).toMatchObject({
      score: 67,
      answeredCount: 3,
    })
  })

  test('those to steps outside the test count for nothing, and a repeated one counts once', () => {
    expect(
      score({ age: '18-24', puzzle_31: 'a', constructor: 'a', puzzle_1: right.puzzle_1 }).correctAnswers,
    ).toBe(1)
    const everyOption = ['a', 'b', 'c', 'd', right.puzzle_1].map((value) => ({ stepId: 'puzzle_1', value }))
    expect(claim({ answers: everyOption })).toMatchObject({ correctAnswers: 1, answeredCount: 1 })
  })

  test('one that the puzzle does not offer is refused by name', () => {
    expect(() => score({ puzzle_2: 'e' })).toThrow('the step "puzzle_2" has no option "e"')
  })

  test('they win over a score sent with them', () => {
    expect(claim({ answers: [], score: 145, correct_answers: 30 })).toMatchObject({
      score: 0,
      isSelfReported: false,
    })
  })

  test.each([
    [61_400, 61],
    [2_000_000, 900],
    [-5000, 0],
  ])('a test that ends %i ms after it began took %i seconds', (ms, seconds) => {
    expect(secondsInTest(quiz, { [quiz.test.blockId]: 10_000 }, 10_000 + ms)).toBe(seconds)
  })
})

const intelligences =
  'naturalistic existential logical_mathematical spatial bodily_kinesthetic interpersonal musical intrapersonal linguistic'
const archetypes = 'caregiver creator destroyer fool innocent lover magician orphan ruler sage seeker warrior'

describe.each([
  ['intelligence', intelligences.split(' '), 5],
  ['archetype', archetypes.split(' ').map((name) => `the_${name}`), 4],
])('the %s test', (id, order, most) => {
  const { document, score } = starter(id)
  const rankingOf = (numbers) => score(agreeingWith(document, numbers)).ranking

  test('with no answers, every no or every yes, all tie in the listed order', () => {
    const all = (points) => order.map((name) => ({ name, score: points }))
    expect(score({}).ranking).toEqual(all(0))
    expect(rankingOf([])).toEqual(all(0))
    expect(rankingOf(document.steps.map((_, index) => index + 1))).toEqual(all(most))
  })

  test('the highest comes first, and a tie keeps the listed order', () => {
    expect(rankingOf([2, 5, 9, 9 + order.length]).slice(0, 4)).toEqual([
      { name: order[8], score: 2 },
      { name: order[1], score: 1 },
      { name: order[4], score: 1 },
      { name: order[0], score: 0 },
    ])
  })
})

describe('a result sent without answers', () => {
  test('is self-reported when the test could have given it', () => {
    expect(starter('iq').claim({ score: 100, correct_answers: 15 })).toMatchObject({
      score: 100,
      isSelfReported: true,
    })
    const results = [
      { name: 'linguistic', score: 2 },
      { name: 'musical', score: 2 },
      { name: 'spatial', score: 5 },
    ]
    const { ranking } = starter('intelligence').claim({ results })
    expect(ranking.slice(0, 4).map(({ name }) => name)).toEqual([
      'spatial',
      'musical',
      'linguistic',
      'naturalistic',
    ])
  })

  test.each([
    ['iq', { score: 145, correct_answers: 15 }, 'not what the test’s table gives'],
    ['iq', { score: 148, correct_answers: 31 }, 'from 0 to 30'],
    ['iq', { score: 100 }, 'score and correct_answers'],
    ['archetype', { results: [] }, 'Send answers, or results'],
    ['archetype', { results: [{ name: 'the_robot', score: 1 }] }, '"the_robot" is not a category'],
    ['archetype', { results: [{ name: 'the_sage', score: 5 }] }, 'from 0 to 4'],
    ['archetype', { results: [{ name: 'the_sage', score: 0.5 }] }, 'whole number'],
    ['archetype', { results: [1, 2].map((score) => ({ name: 'the_sage', score })) }, 'twice'],
  ])('is refused for the %s test as %j', (id, sent, reason) => {
    expect(() => starter(id).claim(sent)).toThrow(reason)
  })
})
