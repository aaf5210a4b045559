import type { Answer, StepOf, StepType } from '#core/model/quiz.ts'
import type { TestOutline } from '#core/model/test.ts'
import type { PassedStep } from '#core/steps/step-definition.ts'

export interface StepViewProps<Type extends StepType> {
  step: StepOf<Type>
  /** What the visitor answered when they were here before. */
  answer: Answer | undefined
  visited: PassedStep[]
  /** The funnel's test, and how long the visitor took over it if it had a timer. */
  test: TestOutline | undefined
  testSeconds: number | undefined
  /** Stores the answer and moves on. */
  submit(answer: Answer): void
  /** Makes the account for the e-mail step's answer. Rejects as `api` does. */
  register(answer: Answer): Promise<{ hasAccount: boolean }>
}
