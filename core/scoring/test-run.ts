import type { Answers, QuizPart } from '../model/quiz.ts'
import { replay } from '../quiz/replay.ts'

/** Every step of the test's block is behind the visitor, whichever step they are looking at. */
export function hasFinishedTest({ quiz, test }: Pick<QuizPart, 'quiz' | 'test'>, answers: Answers): boolean {
  if (!test) return false
  const { current } = replay({ quiz }, answers)
  return !current || quiz.indexOf(current.block) > quiz.findIndex(({ id }) => id === test.blockId)
}

/** Undefined without a timer. A popup that was left open does not count past the deadline. */
export function secondsInTest(
  { quiz, test }: Pick<QuizPart, 'quiz' | 'test'>,
  timerStarts: Record<string, number>,
  endedAt: number | undefined,
): number | undefined {
  const timer = quiz.find(({ id }) => id === test?.blockId)?.timer
  const startedAt = test && timerStarts[test.blockId]
  if (!timer || startedAt === undefined || endedAt === undefined) return undefined
  const longest = timer.variant === 'limited' ? timer.value : 604_800
  return Math.min(Math.max(0, Math.round((endedAt - startedAt) / 1000)), longest)
}
