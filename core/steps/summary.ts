import type { Level, Scale, StepOf } from '../model/quiz.ts'
import { seenOnly } from './seen.ts'
import type { PassedStep, StepDefinition } from './step-definition.ts'

/** The share, 0 to 100, of the possible points that the passed steps on these scales earned. */
export function percentOn(scales: Scale[], passed: PassedStep[]): number {
  let earned = 0
  let possible = 0
  for (const { step, score, range } of passed) {
    if (score === undefined || !range) continue
    if (!('answerKey' in step && scales.some((scale) => scale.key === step.answerKey))) continue
    earned += score - range.min
    possible += range.max - range.min
  }
  return possible > 0 ? Math.round((earned / possible) * 100) : 0
}

export const levelAt = (levels: Level[], score: number): Level | undefined =>
  levels.findLast((level) => level.from <= score) ?? levels[0]

export const summary: StepDefinition<StepOf<'dashboard_static'>> = {
  ...seenOnly('result'),
  scoreRange: (step) => (step.locked ? undefined : { min: 0, max: 100 }),
  score: (step, _answer, earlier) => (step.locked ? undefined : percentOn(step.scales, earlier)),
}
