import type { Block, Step, Test } from '../model/quiz.ts'
import type { PassedStep } from '../steps/step-definition.ts'

/** A step in its place in the funnel. An additional step has the `guard` that inserts it. */
export interface Slot {
  step: Step
  block: Block
  guard?: Test
}

export const slotsOf = (blocks: Block[]): Slot[] =>
  blocks.flatMap((block) =>
    block.steps.flatMap((step, index) => [
      { step, block },
      ...block.additionalSteps
        .filter((extra) => extra.prevStepIndex === index)
        .map((extra) => ({ step: extra.step, block, guard: extra.condition })),
    ]),
  )

/** The steps behind the visitor, by id: passed, or `null` when left out. A step still ahead has no entry. */
export type Decided = Map<string, PassedStep | null>

/** Undefined while the step that the test looks at is still ahead. */
function outcomeOf(test: Test, decided: Decided): boolean | undefined {
  const definer = decided.get(test.definer_id)
  if (!definer) return definer === null ? false : undefined
  const { answer, score } = definer
  const chosen = answer.options ?? [answer.value]
  if (test.definer_options?.length && !test.definer_options.some((value) => chosen.includes(value)))
    return false
  if (!test.definer_score) return true
  const { min = -Infinity, max = Infinity } = test.definer_score
  return score !== undefined && score >= min && score <= max
}

/** True once the answers so far leave no way for this step to be shown. */
export function isRuledOut({ step, guard }: Slot, decided: Decided): boolean {
  if (guard && outcomeOf(guard, decided) === false) return true
  const outcomes = (effect: string) =>
    (step.conditions ?? []).filter((each) => each.effect === effect).map((each) => outcomeOf(each, decided))
  const shows = outcomes('show')
  return outcomes('skip').includes(true) || (shows.length > 0 && shows.every((outcome) => outcome === false))
}

export function withOverrides(step: Step, decided: Decided): Step {
  const overrides = step.conditions?.find((each) => each.overrides && outcomeOf(each, decided))?.overrides
  return overrides ? { ...step, ...overrides } : step
}
