import type { Answer, QuizPart, Step } from '../model/quiz.ts'
import { slotsOf } from '../quiz/conditions.ts'

/** That such a step was seen gives away an earlier answer. */
export const isConditional = ({ quiz }: Pick<QuizPart, 'quiz'>, stepId: string | undefined): boolean =>
  slotsOf(quiz).some(
    ({ step, guard }) =>
      step.id === stepId && (guard || step.conditions?.some(({ effect }) => effect !== 'override')),
  )

/** Undefined for a step without options, so that nothing typed is ever tracked. */
export const chosenValues = (step: Step, answer: Answer): string[] | undefined =>
  'options' in step && answer.stepId === step.id ? (answer.options ?? [answer.value]) : undefined
