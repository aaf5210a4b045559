import type { Answer } from '../model/quiz.ts'
import type { StepDefinition } from './step-definition.ts'

/** Passing a screen that asks nothing is an answer too, so that position can be derived from answers alone. */
export const seenAnswer = (stepId: string): Answer => ({ stepId, value: 'seen', text: '' })

export const seenOnly = (role: StepDefinition['role']): StepDefinition => ({
  role,
  accepts: (_step, answer) => answer.value === 'seen',
})
