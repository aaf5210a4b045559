import { expect, test } from 'vitest'
import { answersOf, plainStep, question, quizOf } from '#tests/support/quiz-builders.ts'
import { toggleOption } from '../steps/many-choice.ts'
import { nameAnswer } from '../steps/name.ts'
import { levelAt, percentOn } from '../steps/summary.ts'
import { planOf } from './plan.ts'
import { replay } from './replay.ts'
import { readTimer } from './timer.ts'
import { profileOf } from './visitor.ts'

const optionsOf = (...grades) => grades.map((grade) => ({ value: String(grade), text: '', grade }))
const funnel = quizOf(
  question('often', { answerKey: 'focus', options: optionsOf(4, 3, 2, 1, 0) }),
  question('drift', { answerKey: 'focus' }),
  question('late', { answerKey: 'time' }),
  question('goal', { profileField: 'dailyGoal', options: optionsOf(5, 10, 20, 30) }),
)
const scales = [
  { key: 'time', label: 'Time' },
  { key: 'focus', label: 'Focus' },
]
const visitedWith = (goal) =>
  replay(funnel, answersOf({ often: '3', drift: 'yes', late: 'no', ...(goal && { goal }) })).visited

test('the summary is the share of the possible points, overall and on each scale', () => {
  const visited = visitedWith('5')
  expect([percentOn(scales, visited), ...scales.map((scale) => percentOn([scale], visited))]).toEqual([
    67, 0, 80,
  ])
  expect(percentOn(scales, [])).toBe(0)
})

test.each([
  [0, 'Low'],
  [39, 'Low'],
  [40, 'High'],
  [100, 'High'],
])('a score of %i has the level %s', (score, label) => {
  expect(
    levelAt(
      [
        { from: 0, label: 'Low' },
        { from: 40, label: 'High' },
      ],
      score,
    ).label,
  ).toBe(label)
})

test('the plan adds up the daily goal, and gives most time to the hardest area', () => {
  const step = plainStep('plan', 'dashboard', { milestones: ['One', 'Two'], defaultMinutes: 7, scales })
  const { weeks, focus } = planOf(step, visitedWith('20'))
  expect(weeks.map((week) => week.minutes)).toEqual([140, 280])
  expect(focus.map(({ key, share }) => [key, share])).toEqual([
    ['focus', 81],
    ['time', 19],
  ])
  expect(planOf(step, visitedWith()).minutesADay).toBe(7)
})

test.each([
  ['5', 0],
  ['10', 1],
  ['20', 2],
  ['30', undefined],
])('only a training target below 3 is sent: %s minutes gives %s', (goal, target) => {
  expect(profileOf(visitedWith(goal)).trainingTarget).toBe(target)
})

test('age defaults to 18-24 when unanswered', () => {
  expect(profileOf([]).ageGroup).toBe('18-24')
})

test('"none of these" and the other options clear each other', () => {
  const [a, b, none] = [{ value: 'a' }, { value: 'b' }, { value: 'none', isExclusive: true }]
  const step = { id: 'many', options: [a, b, none] }
  expect(toggleOption(step, ['a', 'b'], none)).toEqual(['none'])
  expect(toggleOption(step, ['none'], b)).toEqual(['b'])
  expect(toggleOption(step, ['a', 'b'], a)).toEqual(['b'])
})

test('a name loses stray spaces and control characters', () => {
  expect(nameAnswer('name', '  Ana\u0000\n María ').value).toBe('Ana María')
})

test.each([
  ['limited', 0, 900, false],
  ['limited', 300, 600, false],
  ['limited', 900, 0, true],
  ['limited', 5000, 0, true],
  ['limited', -60, 900, false],
  ['unlimited', 0, 0, false],
  ['unlimited', 5000, 5000, false],
])('a %s quiz timer after %i seconds shows %i (expired: %s)', (variant, elapsed, seconds, isExpired) => {
  expect(readTimer({ variant, value: 900 }, 1_000_000, 1_000_000 + elapsed * 1000)).toEqual({
    seconds,
    isExpired,
  })
})
