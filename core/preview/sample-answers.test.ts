import { expect, test } from 'vitest'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { answersOf, plainStep, question, quizOf, when, words } from '#tests/support/quiz-builders.ts'
import { compileContent } from '../compile/compile-content.ts'
import { replay } from '../quiz/replay.ts'
import { arriveAt } from './sample-answers.ts'
import { previewScreens } from './screens.ts'

const show = (test) => ({ conditions: [{ ...test, effect: 'show' }] })
const pathOf = ({ position }) => position.visited.map(({ step, answer }) => `${step.id}=${answer.value}`)

test('the made-up answers really lead to every step of every starter funnel, and to its end', () => {
  const funnels = compileContent(starterDocuments()).funnels.map(
    ({ compiled }) => compiled.parts[compiled.languages[0]],
  )
  expect(funnels.length).toBeGreaterThan(4)
  for (const { quiz, sale } of funnels) {
    for (const { place } of previewScreens(quiz, sale)) {
      if (place.kind !== 'step') continue
      const { position, answers } = arriveAt(quiz, place)
      expect(replay(quiz, answers, place.stepId).current?.step).toEqual(position.current.step)
    }
    expect(replay(quiz, arriveAt(quiz, {}).answers).current).toBeUndefined()
  }
})

test('a branch within a branch is reached, past a rule that would skip it', () => {
  const quiz = quizOf(
    question('a'),
    question('b', show(when('a', 'no'))),
    question('c'),
    question('d', {
      conditions: [
        { ...when('b', 'yes'), effect: 'show' },
        { ...when('c', 'yes'), effect: 'skip' },
      ],
    }),
  )
  expect(pathOf(arriveAt(quiz, { stepId: 'd' }))).toEqual(['a=no', 'b=yes', 'c=no'])
})

test('a step that hangs on a low summary score is reached, although high scores were asked for', () => {
  const summary = plainStep('summary', 'dashboard_static', { scales: [{ key: 'calm' }], levels: [] })
  const quiz = quizOf(
    question('a', { answerKey: 'calm' }),
    summary,
    question('low', show({ definer_id: 'summary', definer_score: { max: 10 } })),
  )
  expect(pathOf(arriveAt(quiz, { stepId: 'low', leaning: 1 }))).toEqual(['a=no', 'summary=seen'])
})

test('answers that were given stand, unless they lead elsewhere', () => {
  const quiz = quizOf(question('a'), question('b', show(when('a', 'yes'))), question('c'))
  const given = answersOf({ a: 'no' })
  expect(pathOf(arriveAt(quiz, { stepId: 'c', given }))).toEqual(['a=no'])
  expect(pathOf(arriveAt(quiz, { stepId: 'b', given }))).toEqual(['a=yes'])
})

test('a step shows its usual wording, or that of the rule asked for', () => {
  const conditions = [{ ...when('a', 'yes'), effect: 'override', overrides: { heading: words('Other') } }]
  const quiz = quizOf(question('a'), question('b', { conditions }))
  expect(arriveAt(quiz, { stepId: 'b' }).position.current.step.heading).toEqual(words('b'))
  expect(arriveAt(quiz, { stepId: 'b', wording: 0 }).position.current.step.heading).toEqual(words('Other'))
})

test.each([
  ['no answers lead to', [question('a'), question('b', show(when('a', 'never')))]],
  ['follows a question with no answers yet', [question('a', { options: [] }), question('b')]],
])('a step that %s is shown all the same, and not as the landing', (_name, steps) => {
  const { current, visited } = arriveAt(quizOf(...steps), { stepId: 'b' }).position
  expect(current.step.id).toBe('b')
  expect(visited.map(({ step }) => step.id)).toEqual(['a'])
})
