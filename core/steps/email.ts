import type { Answer, StepOf } from '../model/quiz.ts'
import { isEmail, normaliseEmail } from '../validation.ts'
import type { StepDefinition } from './step-definition.ts'

export type EmailBox = 'consent' | 'marketing'

export const email: StepDefinition<StepOf<'email'>> = {
  role: 'question',
  accepts: (step, { value, options }) =>
    isEmail(value) && (!step.consentText || Boolean(options?.includes('consent'))),
}

export function emailAnswer(stepId: string, typed: string, ticked: string[]): Answer {
  const value = normaliseEmail(typed)
  return { stepId, value, text: value, options: ticked }
}
