import type { Answer, Answers, Block, QuizPart, Step } from '../model/quiz.ts'
import type { PassedStep } from '../steps/step-definition.ts'
import { definitionOf } from '../steps/step-definitions.ts'
import { isRuledOut, slotsOf, withOverrides, type Decided, type Slot } from './conditions.ts'
import { progressOf, type BlockProgress } from './progress.ts'

export interface Position {
  /** With its content overrides applied. Undefined once the quiz is finished. */
  current: { step: Step; block: Block; answer: Answer | undefined } | undefined
  /** The steps passed on the way here. Scores, copy and the profile come from these alone. */
  visited: PassedStep[]
  /** The ids of the steps left out on the way here. */
  hidden: string[]
  /** Where Back leads. */
  previousId: string | undefined
  progress: BlockProgress[]
}

const timeUpId = (blockId: string) => `timer:${blockId}`

/** The end of a block's timer is stored as an answer, so that position still follows from answers alone. */
export const timeUpAnswer = (blockId: string): Answer => ({
  stepId: timeUpId(blockId),
  value: 'expired',
  text: '',
})

/**
 * Where is this visitor? Walks the funnel with their answers, as far as the requested step or the first
 * one without a valid answer. Reload, Back, deep links and changed answers all go through here.
 */
export function replay(funnel: Pick<QuizPart, 'quiz'>, answers: Answers, requestedStepId?: string): Position {
  const slots = slotsOf(funnel.quiz)
  const decided: Decided = new Map()
  const visited: PassedStep[] = []
  const hidden: string[] = []
  let previousId: string | undefined

  const isTimeUp = (block: Block) => Object.hasOwn(answers, timeUpId(block.id))
  const answerTo = (step: Step) => {
    const answer = Object.hasOwn(answers, step.id) ? answers[step.id] : undefined
    return answer && definitionOf(step).accepts(step, answer) ? answer : undefined
  }
  const isLeftOut = (slot: Slot) =>
    isRuledOut(slot, decided) || (isTimeUp(slot.block) && !answerTo(slot.step))

  for (const [index, slot] of slots.entries()) {
    const { block } = slot
    if (isLeftOut(slot)) {
      decided.set(slot.step.id, null)
      hidden.push(slot.step.id)
      continue
    }
    const step = withOverrides(slot.step, decided)
    const answer = answerTo(step)
    if (!answer || (step.id === requestedStepId && !isTimeUp(block))) {
      const ahead = slots.slice(index).filter((each) => !isLeftOut(each))
      const progress = progressOf(funnel.quiz, visited, ahead)
      return { current: { step, block, answer }, visited, hidden, previousId, progress }
    }
    const definition = definitionOf(step)
    const score = definition.score?.(step, answer, visited)
    const passed = { step, blockId: block.id, answer, score, range: definition.scoreRange?.(step) }
    visited.push(passed)
    decided.set(step.id, passed)
    if (isTimeUp(block)) previousId = undefined
    else if (definition.role !== 'loader') previousId = step.id
  }
  return { current: undefined, visited, hidden, previousId, progress: progressOf(funnel.quiz, visited, []) }
}

/** The step that follows an answered one, even if it was answered before. Undefined after the last. */
export function stepAfter(
  funnel: Pick<QuizPart, 'quiz'>,
  answers: Answers,
  stepId: string,
): string | undefined {
  const { visited, current } = replay(funnel, answers)
  const index = visited.findIndex((passed) => passed.step.id === stepId)
  return (index >= 0 ? (visited[index + 1] ?? current) : current)?.step.id
}
