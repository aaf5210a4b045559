import { describe, expect, test } from 'vitest'
import { answersOf, block, plainStep, question, quizOf, when, words } from '#tests/support/quiz-builders.ts'
import { replay, stepAfter, timeUpAnswer } from './replay.ts'
import { placeholderValues, profileOf } from './visitor.ts'

const idsOf = (position) => position.visited.map(({ step }) => step.id)
const onlyIf = (definer, ...options) => ({ conditions: [{ effect: 'show', ...when(definer, ...options) }] })

describe('a branch', () => {
  const funnel = quizOf(
    question('start'),
    question('follow1', { ...onlyIf('start', 'yes'), answerKey: 'focus', profileField: 'gender' }),
    question('follow2', { ...onlyIf('follow1', 'yes'), answerKey: 'focus' }),
    question('end', { answerKey: 'focus' }),
    plainStep('summary', 'dashboard_static', {
      scales: [{ key: 'focus' }],
      levels: [
        { from: 0, label: 'Low' },
        { from: 50, label: 'High' },
      ],
    }),
  )

  test('the quiz starts at the first step of the first block', () => {
    expect(replay(funnel, {})).toMatchObject({
      current: { step: { id: 'start' } },
      visited: [],
      previousId: undefined,
    })
  })

  test('skipped steps go on the hidden stack, and Back and Next pass over them', () => {
    const answers = answersOf({ start: 'no' })
    const position = replay(funnel, answers)
    expect(position).toMatchObject({
      current: { step: { id: 'end' } },
      hidden: ['follow1', 'follow2'],
      previousId: 'start',
    })
    expect(replay(funnel, answers, 'start').current.answer.value).toBe('no')
    expect(stepAfter(funnel, answers, 'start')).toBe('end')
  })

  test('answers on an abandoned branch count for nothing in score, conditions, copy or profile', () => {
    const given = { follow1: 'yes', follow2: 'yes', end: 'no', summary: 'seen' }
    const taken = replay(funnel, answersOf({ start: 'yes', ...given }))
    expect(taken.visited.at(-1).score).toBe(67)
    expect(placeholderValues(taken.visited)).toMatchObject({ follow1: 'Yes', level: 'High' })

    const { visited } = replay(funnel, answersOf({ start: 'no', ...given }))
    expect(idsOf({ visited })).toEqual(['start', 'end', 'summary'])
    expect(visited.at(-1).score).toBe(0)
    expect(placeholderValues(visited)).toEqual({ start: 'No', end: 'No', summary: 'seen', level: 'Low' })
    expect(profileOf(visited).gender).toBeUndefined()
  })

  test.each(['summary', 'follow1', 'nowhere', '__proto__'])(
    'asking for %s, which the answers do not lead to, gives the real position',
    (id) => {
      expect(replay(funnel, answersOf({ start: 'no' }), id).current.step.id).toBe('end')
    },
  )

  test('an answer that the step does not offer is no answer', () => {
    expect(replay(funnel, answersOf({ start: 'maybe' })).current).toMatchObject({
      step: { id: 'start' },
      answer: undefined,
    })
  })
})

describe('conditions', () => {
  const graded = question('rating', {
    options: [0, 1, 2, 3].map((grade) => ({ value: `g${grade}`, text: '', grade })),
  })

  test.each([
    [0, false],
    [1, true],
    [2, true],
    [3, false],
  ])('a score range of 1 to 2 includes its ends: %i gives %s', (grade, isShown) => {
    const funnel = quizOf(
      graded,
      question('extra', {
        conditions: [{ effect: 'show', definer_id: 'rating', definer_score: { min: 1, max: 2 } }],
      }),
    )
    expect(replay(funnel, answersOf({ rating: `g${grade}` })).current !== undefined).toBe(isShown)
  })

  test('the first matching condition applies its content overrides', () => {
    const override = (text, ...options) => ({
      effect: 'override',
      ...when('rating', ...options),
      overrides: { heading: words(text) },
    })
    const funnel = quizOf(
      graded,
      question('next', { conditions: [override('first', 'g1'), override('second', 'g1', 'g2')] }),
    )
    const headingAfter = (rating) => replay(funnel, answersOf({ rating })).current.step.heading[0].text
    expect(['g0', 'g1', 'g2'].map(headingAfter)).toEqual(['next', 'first', 'second'])
  })

  test('a skip wins over a show, and any ticked option of a multiple choice matches', () => {
    const many = question('many', { type: 'select_many' })
    const conditions = [
      { effect: 'show', ...when('many', 'yes') },
      { effect: 'skip', ...when('many', 'no') },
    ]
    const shownAfter = (ticked) =>
      replay(quizOf(many, question('next', { conditions })), answersOf({ many: ticked })).current?.step.id
    expect([['yes'], ['yes', 'no'], []].map(shownAfter)).toEqual(['next', undefined, undefined])
  })

  test('an additional step follows the step at prevStepIndex when its condition matches', () => {
    const additionalSteps = [{ prevStepIndex: 1, condition: when('a', 'yes'), step: question('extra') }]
    const funnel = {
      quiz: [block('main', [question('a'), question('b'), question('c')], { additionalSteps })],
    }
    const pathWith = (a) => idsOf(replay(funnel, answersOf({ a, b: 'no', extra: 'no', c: 'no' })))
    expect(pathWith('yes')).toEqual(['a', 'b', 'extra', 'c'])
    expect(pathWith('no')).toEqual(['a', 'b', 'c'])
  })
})

describe('answers', () => {
  const emailStep = plainStep('email', 'email', { consentText: words('I agree') })
  const isAccepted = (step, answer) =>
    !replay(quizOf(step), { [step.id]: { stepId: step.id, text: '', ...answer } }).current

  test('a required multiple choice needs an answer, and another does not', () => {
    const many = question('many', { type: 'select_many' })
    expect(isAccepted({ ...many, isRequired: true }, { value: '', options: [] })).toBe(false)
    expect(isAccepted(many, { value: '', options: [] })).toBe(true)
    expect(isAccepted(many, { value: '', options: ['yes', 'yes'] })).toBe(false)
  })

  test('the e-mail step needs a valid address, and consent where it asks for it', () => {
    expect(isAccepted(emailStep, { value: 'a@example.com', options: ['consent'] })).toBe(true)
    expect(isAccepted(emailStep, { value: 'a@example.com', options: ['marketing'] })).toBe(false)
    expect(isAccepted(emailStep, { value: 'a@example', options: ['consent'] })).toBe(false)
  })

  test('Back passes over a loader', () => {
    const funnel = quizOf(question('a'), plainStep('wait', 'processing'), question('b'))
    expect(replay(funnel, answersOf({ a: 'yes', wait: 'seen' })).previousId).toBe('a')
  })
})

describe('progress', () => {
  const steps = [
    question('a'),
    plainStep('pause'),
    question('b'),
    question('c', { isExcludeFromProgress: true }),
    question('d'),
  ]
  const percentsAfter = (blocks, values) =>
    replay({ quiz: blocks }, answersOf(values)).progress.map((each) => each.percent)

  test('is answered steps over total steps, for each block', () => {
    const blocks = [
      block('one', steps),
      block('two', [question('e')]),
      block('out', [question('f')], { isExcludeFromProgress: true }),
    ]
    expect(percentsAfter(blocks, { a: 'yes' })).toEqual([25, 0])
    expect(percentsAfter(blocks, { a: 'yes', pause: 'seen', b: 'no', c: 'no', d: 'no' })).toEqual([100, 0])
  })

  test('ignores breaks in a test block', () => {
    const [percent] = percentsAfter([block('test', steps, { isTest: true })], { a: 'yes', pause: 'seen' })
    expect(percent).toBeCloseTo(100 / 3)
  })
})

test('when a block’s time is up its open steps are passed over, and its answers cannot be changed', () => {
  const funnel = { quiz: [block('timed', [question('a'), question('b')]), block('after', [question('c')])] }
  const timeUp = timeUpAnswer('timed')
  const answers = { ...answersOf({ a: 'yes' }), [timeUp.stepId]: timeUp }
  expect(replay(funnel, answers, 'a')).toMatchObject({
    current: { step: { id: 'c' } },
    hidden: ['b'],
    previousId: undefined,
  })
})
