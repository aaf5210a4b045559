import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { block, plainStep, question, when } from '#tests/support/quiz-builders.ts'
import { checkCases, condition, insertStep, option, ref, step, text } from '#tests/support/sample-content.ts'
import { slotsOf } from '../quiz/conditions.ts'
import { replay, timeUpAnswer } from '../quiz/replay.ts'
import { manyChoiceAnswer, toggleOption } from '../steps/many-choice.ts'
import { seenAnswer } from '../steps/seen.ts'
import { singleChoiceAnswer } from '../steps/single-choice.ts'
import { all, not } from './paths/claims.ts'
import { pathsOf } from './paths/paths.ts'

const rule = (effect, definer, ...definer_options) =>
  condition(definer, { _key: `${effect}-${definer}`, effect, definer_options })
const rewording = (key, ...definer_options) => ({
  ...rule('override', 'mood', ...definer_options),
  _key: key,
  overrides: { heading: text(key) },
})

checkCases('unreachable', [
  ['a step on a branch', (c) => (c.tip.conditions = [rule('show', 'mood', 'bad')])],
  [
    'a step that every answer skips',
    (c) => (c.tip.conditions = [rule('skip', 'mood', 'good', 'bad')]),
    'warning tip conditions',
    'Nobody can reach the step "tip"',
  ],
  [
    'a step that needs two answers to one question, by way of another step',
    (c) => {
      c.habits.conditions = [rule('show', 'mood', 'bad')]
      c.tip.conditions = [rule('show', 'habits', 'tea'), rule('skip', 'mood', 'bad')]
    },
    'warning tip conditions',
    'no answers meet its conditions',
  ],
  [
    'a step skipped by every box, since a visitor may tick none',
    (c) => (c.tip.conditions = [rule('skip', 'habits', 'tea', 'naps')]),
  ],
  [
    'a step skipped by every box, when one is required',
    (c) => {
      c.habits.isRequired = true
      c.tip.conditions = [rule('skip', 'habits', 'tea', 'naps')]
    },
    'warning tip conditions',
    'Nobody can reach',
  ],
  [
    'a step shown and skipped by the same box of a long list',
    (c) => {
      c.habits.options = Array.from({ length: 50 }, (_, at) => option(`o${at}`))
      c.tip.conditions = [rule('show', 'habits', 'o7'), rule('skip', 'habits', 'o7', 'o8')]
    },
    'warning tip conditions',
    'Nobody can reach',
  ],
  [
    'an override that an earlier one covers',
    (c) => (c.tip.conditions = [rewording('a', 'good', 'bad'), rewording('b', 'bad')]),
    'warning tip conditions[_key=="b"]',
    'never applies',
  ],
  [
    'a block with no time',
    (c) => {
      c.rush = step('break', 'rush')
      c.funnel.blocks.unshift({
        _key: 'r',
        blockId: 'rush',
        steps: [ref('rush')],
        timer: { variant: 'limited', value: 0 },
      })
    },
    'warning funnel blocks[_key=="r"].timer.value',
    'deadline of 0 seconds',
  ],
  [
    'a step with a made-up id is named by its heading',
    (c) => Object.assign(c.tip, { stepId: 'step_k3x9a1', conditions: [rule('skip', 'mood', 'good', 'bad')] }),
    'warning tip conditions',
    'the step "About tip"',
  ],
])

const gate = (c) => insertStep(c, step('select_one', 'gate', { options: [option('in'), option('out')] }), 0)
const onlyIn = () => [rule('show', 'gate', 'in')]

checkCases('dead-ends', [
  [
    'a summary that some reach with nothing scored',
    (c) => {
      gate(c)
      c.mood.conditions = onlyIn()
    },
    'warning summary scales',
    'no real result',
  ],
  [
    'a summary after questions with a deadline',
    (c) =>
      c.funnel.blocks.unshift({
        _key: 'r',
        blockId: 'rush',
        steps: [c.funnel.blocks[0].steps.shift()],
        timer: { variant: 'limited', value: 60 },
      }),
  ],
  [
    'a summary on the same branch as its questions',
    (c) => {
      gate(c)
      c.mood.conditions = c.summary.conditions = onlyIn()
    },
  ],
])

const quoting = (words, change?) => (c) => {
  c.habits.conditions = [rule('show', 'mood', 'bad')]
  c.tip.heading = text(words)
  change?.(c)
}

checkCases('skipped-answers', [
  [
    'the answer to a step that some skip',
    quoting('About {{habits}}'),
    'warning tip heading[_key=="in-en"].value',
    '{{habits|these words}}',
  ],
  ['with words to fall back on', quoting('About {{habits|your day}}')],
  ['on the same branch', quoting('About {{habits}}', (c) => (c.tip.conditions = c.habits.conditions))],
  [
    'replaced for those who skip it',
    quoting('About {{habits}}', (c) => (c.tip.conditions = [rewording('a', 'good')])),
  ],
  [
    'at the checkout',
    quoting('Tip', (c) => (c.funnel.checkout.headline = text('{{habits}}'))),
    'warning funnel checkout.headline[_key=="in-en"].value',
    'has a gap',
  ],
])

const values = ['a', 'b', 'c']
const anyTest = fc.record(
  {
    back: fc.nat(5),
    definer_options: fc.subarray(values, { minLength: 1 }),
    definer_score: fc.record({ min: fc.nat(2), max: fc.integer({ min: 1, max: 4 }) }, { requiredKeys: [] }),
  },
  { requiredKeys: ['back'] },
)
const anyStep = fc.record({
  type: fc.constantFrom('select_one', 'select_one', 'select_many', 'break'),
  grades: fc.array(fc.nat(3), { minLength: 2, maxLength: 3 }),
  isRequired: fc.boolean(),
  hasExclusive: fc.boolean(),
  guard: fc.option(anyTest, { nil: undefined, freq: 2 }),
  conditions: fc.array(fc.tuple(fc.constantFrom('show', 'skip', 'skip'), anyTest), { maxLength: 2 }),
})

function funnelOf(drawn, isTimed) {
  const first = block('first', [], isTimed ? { timer: { variant: 'limited', value: 60 } } : {})
  const second = block('second', [])
  for (const [at, { type, grades, isRequired, hasExclusive, guard, conditions }] of drawn.entries()) {
    const named = ({ back, ...rest }) => ({ definer_id: `s${back % at}`, ...rest })
    const options = grades.map((grade, index) => ({
      value: values[index],
      text: '',
      grade,
      isExclusive: hasExclusive && index === 0,
    }))
    const made = plainStep(`s${at}`, type, {
      ...(type !== 'break' && { options, isRequired }),
      conditions: at > 0 ? conditions.map(([effect, each]) => ({ effect, ...named(each) })) : [],
    })
    const { steps, additionalSteps } = at < 3 ? first : second
    if (guard && steps.length > 0)
      additionalSteps.push({ prevStepIndex: steps.length - 1, condition: named(guard), step: made })
    else steps.push(made)
  }
  return { quiz: [first, second] }
}

/** Whatever tapping can leave ticked. */
function answersTo(shown) {
  if (shown.type === 'break') return [seenAnswer(shown.id)]
  if (shown.type === 'select_one') return shown.options.map((each) => singleChoiceAnswer(shown.id, each))
  const ticked = new Set([''])
  for (const set of ticked)
    for (const each of shown.options)
      ticked.add(
        toggleOption(shown, set ? set.split(',') : [], each)
          .toSorted()
          .join(),
      )
  return [...ticked]
    .filter((set) => set || !shown.isRequired)
    .map((set) => manyChoiceAnswer(shown, set.split(',')))
}

/** The steps seen on each way through, by the engine that visitors get. */
function everyWalk(funnel, answers = {}) {
  const { current, visited } = replay(funnel, answers)
  if (!current) return [new Set(visited.map((passed) => passed.step.id))]
  const next = [...answersTo(current.step), ...(current.block.timer ? [timeUpAnswer(current.block.id)] : [])]
  return next.flatMap((answer) => everyWalk(funnel, { ...answers, [answer.stepId]: answer }))
}

test('on small funnels the reasoning agrees with walking every path', async () => {
  const verdicts = { true: 0, false: 0 }
  const property = fc.property(
    fc.array(anyStep, { minLength: 3, maxLength: 6 }),
    fc.boolean(),
    (drawn, isTimed) => {
      const funnel = funnelOf(drawn, isTimed)
      const walks = everyWalk(funnel)
      const { sees, canHappen } = pathsOf(slotsOf(funnel.quiz))
      const ids = drawn.map((_, at) => `s${at}`)
      for (const id of ids) {
        const isReached = walks.some((seen) => seen.has(id))
        verdicts[isReached] += 1
        expect(canHappen(sees(id)), id).toBe(isReached)
        for (const other of ids)
          expect(canHappen(all([sees(id), not(sees(other))])), `${id} without ${other}`).toBe(
            walks.some((seen) => seen.has(id) && !seen.has(other)),
          )
      }
    },
  )
  await fc.assert(property, { seed: 6, numRuns: 300 })
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(200)
})

test('a contradiction is found behind 2^200 paths, and a claim that is too hard is left undecided', () => {
  const questions = Array.from({ length: 200 }, (_, at) => question(`q${at}`))
  const skips = (ids) => ids.map((id) => ({ ...when(id, 'yes'), effect: 'skip' }))
  const last = plainStep('last', 'break', {
    conditions: [{ ...when('q0', 'yes'), effect: 'show' }, ...skips(questions.map(({ id }) => id))],
  })
  const easy = pathsOf(slotsOf([block('main', [...questions, last])]))
  expect(easy.canHappen(easy.sees('last'))).toBe(false)

  const branches = questions
    .slice(1, 40)
    .map(({ id }) => question(`after-${id}`, { conditions: skips([id]) }))
  const knot = [...skips(branches.map(({ id }) => id)), { ...when('q0', 'yes', 'no'), effect: 'skip' }]
  const hard = pathsOf(
    slotsOf([block('main', [...questions, ...branches, plainStep('last', 'break', { conditions: knot })])]),
  )
  expect(hard.canHappen(hard.sees('last'))).toBeUndefined()
})
