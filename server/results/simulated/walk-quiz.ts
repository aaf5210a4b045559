import type { Answer, QuizPart, Step } from '#core/model/quiz.ts'
import { isRuledOut, slotsOf, type Decided } from '#core/quiz/conditions.ts'
import type { Random } from '#core/random.ts'
import { manyChoiceAnswer } from '#core/steps/many-choice.ts'
import { seenAnswer } from '#core/steps/seen.ts'
import { singleChoiceAnswer } from '#core/steps/single-choice.ts'
import type { PassedStep } from '#core/steps/step-definition.ts'
import { definitionOf } from '#core/steps/step-definitions.ts'
import { stages, type Journey } from '../blocks/journey.ts'
import { traitOf, weighted } from './chance.ts'

export type Walk = Pick<Journey, 'stage' | 'steps' | 'moves' | 'lastStep' | 'answers'> & {
  /** How much their answers incline them to buy. About 1. */
  intent: number
  seconds: number
}

const typicalSeconds = { question: 4, break: 5, loader: 9, result: 11 }

function answerTo(random: Random, step: Step): Answer {
  if (!('options' in step)) return seenAnswer(step.id)
  const appealOf = ({ value }: { value: string }) => 0.15 + traitOf(`${step.id} ${value}`)
  const favourite = weighted(random, step.options, appealOf)
  if (definitionOf(step).answersOnTap) return singleChoiceAnswer(step.id, favourite)
  const others = step.options.filter((option) => !option.isExclusive && random.chance(appealOf(option) / 2.5))
  const ticked = favourite.isExclusive ? [favourite] : [favourite, ...others]
  return manyChoiceAnswer(
    step,
    ticked.map(({ value }) => value),
  )
}

/** Makes visitors of one quiz. They take its branches by its own conditions. */
export function quizWalker({ quiz, common }: QuizPart) {
  const slots = slotsOf(quiz)
  const conditional = slots.filter(
    ({ step, guard }) => guard || step.conditions?.some(({ effect }) => effect !== 'override'),
  )
  const isConditional = (id: string) => conditional.some(({ step }) => step.id === id)

  function chanceOfLeaving(step: Step, position: number): number {
    if (position === 0) return 0.28
    return step.type === 'email' ? 0.27 : (0.1 + 1.3 * traitOf(step.id) ** 3) / Math.max(slots.length, 10)
  }

  return (random: Random, patience: number): Walk => {
    const decided: Decided = new Map()
    const passed: PassedStep[] = []
    let steps: Walk['steps'] = []
    let answers: Walk['answers'] = []
    let stage: number = stages.landed
    let intent = 1
    let hasLeft = false
    for (const slot of slots) {
      const { step, block } = slot
      if (isRuledOut(slot, decided)) {
        decided.set(step.id, null)
        continue
      }
      const definition = definitionOf(step)
      hasLeft = random.chance(chanceOfLeaving(step, steps.length) / patience)
      const usual =
        10 * typicalSeconds[definition.role] * (step.type === 'email' ? 4 : 0.6 + traitOf(`time ${step.id}`))
      steps.push([step.id, hasLeft ? 0 : Math.round(usual / 2) + random.lifetime(usual * 0.7)])
      if (hasLeft) break
      const answer = answerTo(random, step)
      const score = definition.score?.(step, answer, passed)
      const done = { step, blockId: block.id, answer, score, range: definition.scoreRange?.(step) }
      passed.push(done)
      decided.set(step.id, done)
      if (step.type === 'email') stage = stages.email
      if (!('options' in step)) continue
      for (const value of answer.options ?? [answer.value]) answers.push([step.id, value])
      if (passed.length <= 3) intent *= 0.65 + 0.7 * traitOf(`intent ${step.id} ${answer.value}`)
    }
    // As with real visitors: without consent at the e-mail step, nothing that an answer reveals is known.
    if (common.isHealthRelated && stage === stages.landed && hasLeft) {
      answers = []
      steps = steps.filter(([id]) => !isConditional(id))
    }
    return {
      stage: hasLeft ? stage : stages.paywall,
      steps,
      moves: steps.slice(1).map(([id], index) => [steps[index]?.[0] ?? '', id]),
      lastStep: steps.at(-1)?.[0] ?? '',
      answers,
      intent,
      seconds: steps.reduce((sum, [, tenths]) => sum + tenths / 10, 0),
    }
  }
}
