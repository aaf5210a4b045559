import type { Answer, StepOf } from '../model/quiz.ts'
import { longestName } from '../validation.ts'
import type { StepDefinition } from './step-definition.ts'

export const name: StepDefinition<StepOf<'name'>> = {
  role: 'question',
  accepts: (step, { value }) => value.length <= longestName && (value !== '' || !step.isRequired),
}

export function nameAnswer(stepId: string, typed: string): Answer {
  const value = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  return { stepId, value, text: value }
}
