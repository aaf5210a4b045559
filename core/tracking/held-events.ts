import type { QuizPart } from '../model/quiz.ts'
import type { PassedStep } from '../steps/step-definition.ts'
import type { FunnelEvent } from './events.ts'
import { chosenValues, isConditional } from './steps.ts'

/**
 * What a health funnel kept on the device until consent: the answers on the visitor's path, and its way into
 * and out of each conditional step. `timeOn` lacks the steps that were passed before a reload.
 */
export function heldEvents(
  quiz: Pick<QuizPart, 'quiz'>,
  visited: PassedStep[],
  timeOn: ReadonlyMap<string, number>,
): FunnelEvent[] {
  return visited.flatMap(({ step, answer }, index) => {
    const events: FunnelEvent[] = []
    const previous = visited[index - 1]?.step.id
    const followsHeld = isConditional(quiz, previous)
    if (followsHeld || isConditional(quiz, step.id)) {
      // The time on an unconditional step has been told already.
      const previous_ms = previous && followsHeld ? timeOn.get(previous) : undefined
      events.push({ name: 'step_view', properties: { step: step.id, previous, previous_ms, was_held: true } })
    }
    const values = chosenValues(step, answer)
    if (values) events.push({ name: 'step_answer', properties: { step: step.id, values } })
    return events
  })
}
