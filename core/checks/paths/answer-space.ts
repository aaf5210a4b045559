import type { Option, Step, Test } from '../../model/quiz.ts'
import { manyChoiceAnswer } from '../../steps/many-choice.ts'
import { definitionOf } from '../../steps/step-definitions.ts'

/** A test, and whether the answer is to pass it. */
export type Demand = [test: Test, passes: boolean]

interface Outcome {
  chosen: string[]
  score: number | undefined
}

/** Ticked in every combination, more options than this are too many to try. */
const mostToCombine = 8

function passes(
  { definer_options: values, definer_score: range }: Test,
  { chosen, score }: Outcome,
): boolean {
  if (values?.length && !values.some((value) => chosen.includes(value))) return false
  return (
    !range || (score !== undefined && score >= (range.min ?? -Infinity) && score <= (range.max ?? Infinity))
  )
}

function combinations(options: Option[], mayBeNone: boolean): string[][] {
  const together = options
    .filter(({ isExclusive }) => !isExclusive)
    .reduce<string[][]>((sets, { value }) => sets.flatMap((set) => [set, [...set, value]]), [[]])
  const alone = options.filter(({ isExclusive }) => isExclusive).map(({ value }) => [value])
  return [...together, ...alone].filter((set) => mayBeNone || set.length > 0)
}

/** Every way that the step can end. A summary is taken to be able to give any score in its range. */
function outcomesOf(step: Step): Outcome[] | undefined {
  const definition = definitionOf(step)
  if (!('options' in step)) {
    const range = definition.scoreRange?.(step)
    if (!range) return [{ chosen: [], score: undefined }]
    return Array.from({ length: range.max - range.min + 1 }, (_, at) => ({
      chosen: [],
      score: range.min + at,
    }))
  }
  if (!definition.answersOnTap && step.options.length > mostToCombine) return undefined
  const sets = definition.answersOnTap
    ? step.options.map(({ value }) => [value])
    : combinations(step.options, !('isRequired' in step && step.isRequired))
  return sets.map((chosen) => ({
    chosen,
    score: definition.score?.(step, manyChoiceAnswer(step, chosen), []),
  }))
}

/** For a long list of boxes: it notices only that all the boxes which a test wants have to stay empty. */
function mightMeet(demands: Demand[]): boolean {
  const unticked = new Set(
    demands.flatMap(([test, isPassed]) =>
      isPassed || test.definer_score ? [] : (test.definer_options ?? []),
    ),
  )
  return demands.every(
    ([{ definer_options: values }, isPassed]) => !isPassed || !values?.every((value) => unticked.has(value)),
  )
}

/** Whether one answer to this step can meet all these demands at once. */
export function answerSpaceOf(step: Step): (demands: Demand[]) => boolean {
  const outcomes = outcomesOf(step)
  if (!outcomes) return mightMeet
  return (demands) =>
    outcomes.some((outcome) => demands.every(([test, isPassed]) => passes(test, outcome) === isPassed))
}
