import type { Answer, Answers, QuizPart, Step } from '../model/quiz.ts'
import { placeholdersIn } from '../placeholders.ts'
import { singleChoiceAnswer } from '../steps/single-choice.ts'
import { definitionOf } from '../steps/step-definitions.ts'
import { replay, type Position } from './replay.ts'

export interface OpeningStep {
  step: Step
  position: Position
  /** What each tap would answer. Empty for the last step, which is only shown. */
  answers: Answer[]
}

const tapsBeforeHydration = 3
const mostPaths = 64

const optionsOf = (step: Step) => (definitionOf(step).answersOnTap && 'options' in step ? step.options : [])

/** A step with a field to type in, or one that runs or is drawn from the answers, needs React. */
const canBeDrawnAhead = (step: Step) => 'options' in step || definitionOf(step).role === 'break'

/**
 * The steps that the landing page can carry as plain HTML: up to three that take a tap, and the one after.
 * It stops where what comes next would depend on the answers.
 */
export function openingOf(funnel: Pick<QuizPart, 'quiz'>): OpeningStep[] {
  const opening: OpeningStep[] = []
  const definers = new Set(
    funnel.quiz
      .flatMap((block) => [
        ...block.additionalSteps.flatMap((extra) => [extra.condition, ...(extra.step.conditions ?? [])]),
        ...block.steps.flatMap((step) => step.conditions ?? []),
      ])
      .map((test) => test.definer_id),
  )
  let paths: Answers[] = [{}]
  for (;;) {
    const [position, ...others] = paths.map((answers) => replay(funnel, answers))
    const step = position?.current?.step
    if (!position || !step) break
    const previous = opening.at(-1)
    const isSameForAll = others.every((other) => JSON.stringify(other.current?.step) === JSON.stringify(step))
    if (
      previous &&
      !(isSameForAll && canBeDrawnAhead(step) && placeholdersIn(JSON.stringify(step)).length === 0)
    )
      break
    if (previous)
      previous.answers = optionsOf(previous.step).map((option) =>
        singleChoiceAnswer(previous.step.id, option),
      )
    opening.push({ step, position, answers: [] })

    // An answer that no condition looks at cannot change what follows, so one of them stands for all.
    const options = optionsOf(step).slice(0, definers.has(step.id) ? undefined : 1)
    paths = paths.flatMap((answers) =>
      options.map((option) => ({ ...answers, [step.id]: singleChoiceAnswer(step.id, option) })),
    )
    if (opening.length > tapsBeforeHydration || paths.length > mostPaths || position.current?.block.timer)
      break
  }
  return opening
}
