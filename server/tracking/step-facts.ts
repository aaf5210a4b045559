import type { QuizPart } from '#core/model/quiz.ts'
import { slotsOf } from '#core/quiz/conditions.ts'
import { isConditional } from '#core/tracking/steps.ts'

export interface StepFacts {
  position: number
  /** Only some answers lead to it. */
  isConditional: boolean
  /** Undefined for a step that is not answered by choosing. */
  optionValues: Set<string> | undefined
}

const known = new WeakMap<QuizPart, Map<string, StepFacts>>()

/** By step id. */
export function stepFactsOf(quiz: QuizPart): Map<string, StepFacts> {
  const facts =
    known.get(quiz) ??
    new Map(
      slotsOf(quiz.quiz).map(({ step }, position) => [
        step.id,
        {
          position,
          isConditional: isConditional(quiz, step.id),
          optionValues: 'options' in step ? new Set(step.options.map(({ value }) => value)) : undefined,
        },
      ]),
    )
  known.set(quiz, facts)
  return facts
}
