import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { block, plainStep, words } from '#tests/support/quiz-builders.ts'
import { manyChoiceAnswer } from '../steps/many-choice.ts'
import { seenAnswer } from '../steps/seen.ts'
import { singleChoiceAnswer } from '../steps/single-choice.ts'
import { openingOf } from './opening.ts'
import { replay, stepAfter } from './replay.ts'

const run = { seed: 20_261_225, numRuns: 400 }
const values = ['a', 'b', 'c']

const rule = fc.record({
  effect: fc.constantFrom('show', 'skip', 'override'),
  definer: fc.nat(),
  options: fc.subarray(values, { minLength: 1, maxLength: 2 }),
  score: fc.option(fc.record({ min: fc.nat(1), max: fc.integer({ min: 1, max: 60 }) })),
})
const stepPlan = fc.record({
  type: fc.constantFrom('select_one', 'select_one', 'select_many', 'break', 'processing', 'dashboard_static'),
  rules: fc.array(rule, { maxLength: 2 }),
  isAdditional: fc.boolean(),
  startsBlock: fc.nat(3).map((roll) => roll === 0),
  isExcludeFromProgress: fc.nat(5).map((roll) => roll === 0),
})

function funnelFrom(plans) {
  const blocks = []
  for (const [index, { type, rules, isAdditional, startsBlock, isExcludeFromProgress }] of plans.entries()) {
    const conditions = (index === 0 ? [] : rules).map(({ effect, definer, options, score }, order) => ({
      effect,
      definer_id: `s${definer % index}`,
      ...(score ? { definer_score: score } : { definer_options: options }),
      ...(effect === 'override' && { overrides: { heading: words(`override ${order}`) } }),
    }))
    const choice = type.startsWith('select') && {
      answerKey: 'key',
      options: values.map((value, grade) => ({ value, text: value, grade })),
    }
    const step = plainStep(`s${index}`, type, { ...choice, scales: [{ key: 'key' }], isExcludeFromProgress })
    if (index === 0 || startsBlock) blocks.push(block(`b${index}`, [], { isTest: index % 2 === 1 }))
    const { steps, additionalSteps } = blocks.at(-1)
    if (isAdditional && conditions[0] && steps.length > 0)
      additionalSteps.push({ prevStepIndex: steps.length - 1, condition: conditions[0], step })
    else steps.push({ ...step, conditions })
  }
  return { quiz: blocks }
}

const funnels = fc.array(stepPlan, { minLength: 2, maxLength: 14, size: 'max' }).map(funnelFrom)
const moves = fc.array(
  fc.tuple(
    fc.constantFrom('answer', 'answer', 'answer', 'answer', 'back', 'browserBack', 'forward', 'reload'),
    fc.nat(7),
  ),
  { maxLength: 60, size: 'max' },
)

function answerTo(step, pick) {
  if (step.type === 'select_one') return singleChoiceAnswer(step.id, step.options[pick % values.length])
  if (step.type === 'select_many')
    return manyChoiceAnswer(
      step,
      values.filter((_value, bit) => pick & (1 << bit)),
    )
  return seenAnswer(step.id)
}

/** A visitor with a browser's history and storage. */
function visitorOf(funnel) {
  let answers = {}
  let entries = [undefined]
  let at = 0
  const position = () => replay(funnel, answers, entries[at])
  return {
    position,
    give(answer) {
      answers = { ...answers, [answer.stepId]: answer }
      entries = [...entries.slice(0, at), answer.stepId, stepAfter(funnel, answers, answer.stepId)]
      at += 1
    },
    answer(pick) {
      const { current } = position()
      if (current) this.give(answerTo(current.step, pick))
    },
    back: () => void (entries[at] = position().previousId ?? entries[at]),
    browserBack: () => void (at = Math.max(0, at - 1)),
    forward: () => void (at = Math.min(entries.length - 1, at + 1)),
    reload: () => void (answers = JSON.parse(JSON.stringify(answers))),
  }
}

function expectSameAsCleanRun(funnel, { visited, hidden, progress, current }) {
  const clean = visitorOf(funnel)
  for (const { answer } of visited) {
    expect(clean.position().current.step.id).toBe(answer.stepId)
    clean.give(answer)
  }
  const result = clean.position()
  expect([result.visited, result.hidden, result.progress, result.current?.step]).toEqual([
    visited,
    hidden,
    progress,
    current?.step,
  ])
}

test('any mix of answer, back, forward and reload ends in the same path, progress and score as a clean run', async () => {
  let branched = 0
  await fc.assert(
    fc.property(funnels, moves, (funnel, sequence) => {
      const visitor = visitorOf(funnel)
      for (const [move, pick] of sequence) visitor[move](pick)
      expectSameAsCleanRun(funnel, visitor.position())
      for (let left = 15; left > 0; left--) visitor.answer(left)
      expect(visitor.position().current).toBeUndefined()
      expectSameAsCleanRun(funnel, visitor.position())
      if (visitor.position().hidden.length > 0) branched += 1
    }),
    run,
  )
  expect(branched, 'the generated funnels must really branch').toBeGreaterThan(run.numRuns / 2)
})

test('a block’s progress never goes down while the visitor goes forward, and ends at 100', async () => {
  await fc.assert(
    fc.property(funnels, moves, (funnel, sequence) => {
      const visitor = visitorOf(funnel)
      for (const [move, pick] of [
        ...sequence,
        ...Array.from({ length: 15 }, (_, index) => ['answer', index]),
      ]) {
        const before = visitor.position().progress
        visitor[move](pick)
        if (move !== 'answer') continue
        const drops = visitor
          .position()
          .progress.filter((after, index) => after.percent < before[index].percent)
        expect(drops).toEqual([])
      }
      expect(visitor.position().progress.filter((each) => each.percent !== 100)).toEqual([])
    }),
    run,
  )
})

test('the steps that the landing carries are the ones that any taps on them lead to', async () => {
  await fc.assert(
    fc.property(funnels, fc.array(fc.nat(2), { minLength: 4, maxLength: 4 }), (funnel, picks) => {
      const visitor = visitorOf(funnel)
      for (const [index, { step, answers }] of openingOf(funnel).entries()) {
        expect(visitor.position().current.step).toEqual(step)
        if (answers.length > 0) visitor.give(answers[picks[index]])
      }
    }),
    run,
  )
})
