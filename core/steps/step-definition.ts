import type { Answer, Step } from '../model/quiz.ts'

/** A step that the visitor has passed, as it was shown to them. */
export interface PassedStep {
  step: Step
  blockId: string
  answer: Answer
  score: number | undefined
  range: ScoreRange | undefined
}

export interface ScoreRange {
  min: number
  max: number
}

/** How a type of step behaves. The engine asks this, and never looks at type names. */
export interface StepDefinition<S = Step> {
  /** A `break` does not count in a test's progress. A `loader` moves on by itself, so Back passes over it. */
  role: 'question' | 'break' | 'loader' | 'result'
  /** One tap answers it, so the landing page can take that tap before React has loaded. */
  answersOnTap?: true
  /** Saved answers come from the browser's storage, so each is tested against the step before it counts. */
  accepts(step: S, answer: Answer): boolean
  /** Undefined when the step has no score. */
  scoreRange?(step: S): ScoreRange | undefined
  score?(step: S, answer: Answer, earlier: PassedStep[]): number | undefined
}
