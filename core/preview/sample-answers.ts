import type { Answer, Answers, Option, QuizPart, Step, Test } from '../model/quiz.ts'
import { isRuledOut, slotsOf, type Slot } from '../quiz/conditions.ts'
import { progressOf } from '../quiz/progress.ts'
import { replay, type Position } from '../quiz/replay.ts'
import { emailAnswer } from '../steps/email.ts'
import { manyChoiceAnswer } from '../steps/many-choice.ts'
import { nameAnswer } from '../steps/name.ts'
import { seenAnswer } from '../steps/seen.ts'
import { singleChoiceAnswer } from '../steps/single-choice.ts'
import { definitionOf } from '../steps/step-definitions.ts'

export const sampleEmail = 'visitor@example.com'
const sampleName = 'Alex'

/** Where among a step's possible scores a made-up answer lies, from 0 to 1. */
export const leanings = { low: 0, middle: 0.5, high: 1 }
const otherLeanings = [0.5, 0, 1, 0.25, 0.75]

function candidatesFor(step: Step): Answer[] {
  if (step.type === 'name') return [nameAnswer(step.id, sampleName)]
  if (step.type === 'email') return [emailAnswer(step.id, sampleEmail, ['consent'])]
  if (!('options' in step)) return [seenAnswer(step.id)]
  if (definitionOf(step).answersOnTap)
    return step.options.map((option) => singleChoiceAnswer(step.id, option))
  const together = step.options.filter((option) => !option.isExclusive)
  const sets: Option[][] = [
    ...step.options.map((option) => [option]),
    ...together.slice(1).map((_option, index) => together.slice(0, index + 2)),
  ]
  return sets.map((set) =>
    manyChoiceAnswer(
      step,
      set.map(({ value }) => value),
    ),
  )
}

const scoreOf = (step: Step, answer: Answer) => definitionOf(step).score?.(step, answer, [])

interface Wish {
  test: Test
  shouldMatch: boolean
}

function isGranted({ test, shouldMatch }: Wish, { step, block }: Slot, answer: Answer): boolean {
  const passed = { step, blockId: block.id, answer, score: scoreOf(step, answer), range: undefined }
  const guarded = { step: { ...step, conditions: [] }, block, guard: test }
  return isRuledOut(guarded, new Map([[step.id, passed]])) !== shouldMatch
}

/** What has to match, and what must not, for a step and the steps it hangs on to be shown. */
function wishesFor(target: Slot, wording: number | undefined, slots: Slot[]): Wish[] {
  const wishes: Wish[] = []
  const needed = new Set([target])
  const wish = (test: Test | undefined, shouldMatch: boolean) => {
    const definer = slots.find(({ step }) => step.id === test?.definer_id)
    if (test) wishes.push({ test, shouldMatch })
    if (definer && shouldMatch) needed.add(definer)
  }
  if (wording !== undefined) wish(target.step.conditions?.[wording], true)
  for (const { guard, step } of needed) {
    const { conditions = [] } = step
    wish(guard, true)
    wish(
      conditions.find(({ effect }) => effect === 'show'),
      true,
    )
    for (const skip of conditions.filter(({ effect }) => effect === 'skip')) wish(skip, false)
  }
  for (const earlier of target.step.conditions?.slice(0, wording) ?? [])
    if (earlier.overrides) wish(earlier, false)
  return wishes
}

function sampleAnswers(slots: Slot[], leaning: number, wishes: Wish[], given: Answers): Answers {
  const answers = { ...given }
  for (const slot of slots) {
    const { step } = slot
    const own = Object.hasOwn(given, step.id) ? given[step.id] : undefined
    if (own && definitionOf(step).accepts(step, own)) continue
    let candidates = candidatesFor(step)
    // The earlier wish wins where two cannot both be had.
    for (const wish of wishes.filter(({ test }) => test.definer_id === step.id)) {
      const granting = candidates.filter((answer) => isGranted(wish, slot, answer))
      if (granting.length > 0) candidates = granting
    }
    candidates.sort((a, b) => (scoreOf(step, a) ?? 0) - (scoreOf(step, b) ?? 0))
    const answer = candidates[Math.round((candidates.length - 1) * leaning)]
    if (answer) answers[step.id] = answer
  }
  return answers
}

export interface Destination {
  /** Left out for what follows the quiz. */
  stepId?: string | undefined
  wording?: number | undefined
  leaning?: number | undefined
  /** What the person previewing has answered. It stands, unless it leads elsewhere. */
  given?: Answers
}

/**
 * The position of a visitor who has come this far, with answers that lead here. A step of a draft that no
 * answers lead to is shown all the same.
 */
export function arriveAt(
  quiz: Pick<QuizPart, 'quiz'>,
  { stepId, wording, leaning = leanings.middle, given = {} }: Destination,
): { position: Position; answers: Answers } {
  const slots = slotsOf(quiz.quiz)
  const index = slots.findIndex(({ step }) => step.id === stepId)
  const target = slots[index]
  const wishes = target ? wishesFor(target, wording, slots) : []
  const overrides = wording === undefined ? undefined : target?.step.conditions?.[wording]?.overrides
  const shown = ({ step, block }: Slot) => ({
    step: { ...step, ...overrides },
    block,
    answer: Object.hasOwn(given, step.id) ? given[step.id] : undefined,
  })

  const tries = [given, {}].flatMap((kept) => [leaning, ...otherLeanings].map((tried) => ({ kept, tried })))
  for (const { kept, tried } of tries) {
    const answers = sampleAnswers(slots, tried, wishes, kept)
    const position = replay(quiz, answers, stepId)
    const { current } = position
    if (current?.step.id === target?.step.id)
      return { answers, position: { ...position, current: current && shown(current) } }
  }

  const answers = sampleAnswers(slots, leaning, wishes, given)
  const before = new Set(slots.slice(0, target && index).map(({ step }) => step.id))
  const visited = replay(quiz, answers).visited.filter(({ step }) => before.has(step.id))
  // With nothing behind it, a step would be drawn as the landing.
  const [first] = slots
  if (first && index > 0 && visited.length === 0) {
    const { step, block } = first
    visited.push({ step, blockId: block.id, answer: seenAnswer(step.id), score: undefined, range: undefined })
  }
  const progress = progressOf(quiz.quiz, visited, target ? slots.slice(index) : [])
  const previousId = visited.at(-1)?.step.id
  return {
    answers,
    position: { current: target && shown(target), visited, hidden: [], previousId, progress },
  }
}
