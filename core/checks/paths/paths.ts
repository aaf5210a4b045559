import { remember } from '../../content/entry.ts'
import type { Condition, Step, Test } from '../../model/quiz.ts'
import type { Slot } from '../../quiz/conditions.ts'
import { answerSpaceOf, type Demand } from './answer-space.ts'
import { all, any, createProver, not, type Claim, type Fact } from './claims.ts'

export type Paths = ReturnType<typeof pathsOf>

/** The facts about one step's answer. Tests that are written alike are one fact. */
function factsAbout(step: Step): (test: Test) => Fact {
  const canMeet = answerSpaceOf(step)
  const facts = new Map<string, Fact>()
  const tests = new Map<Fact, Test>()
  const isConsistent: Fact['isConsistent'] = (assumed) =>
    canMeet(
      [...assumed].flatMap(([fact, passes]): Demand[] => {
        const test = tests.get(fact)
        return test ? [[test, passes]] : []
      }),
    )
  return (test) => {
    const fact = remember(facts, JSON.stringify([test.definer_options, test.definer_score]), () => ({
      isConsistent,
    }))
    tests.set(fact, test)
    return fact
  }
}

/** The rules of `replay`, as claims about a visitor who goes to the end. Every condition must name an earlier step. */
export function pathsOf(slots: Slot[]) {
  const steps = new Map(slots.map(({ step }) => [step.id, step]))
  const facts = new Map<Step, (test: Test) => Fact>()
  const seen = new Map<string, Claim>()

  const sees = (stepId: string): Claim => seen.get(stepId) ?? false
  function matches(test: Test): Claim {
    const step = steps.get(test.definer_id)
    return step ? all([remember(facts, step, () => factsAbout(step))(test), sees(step.id)]) : false
  }

  const deadlinesMet: Claim[] = []
  let inTime: Claim = true
  for (const [index, { step, block, guard }] of slots.entries()) {
    if (block !== slots[index - 1]?.block) inTime = true
    // A deadline can pass before any step of its block, and then stays passed.
    if (block.timer?.variant === 'limited')
      inTime = block.timer.value > 0 && all([{ isConsistent: () => true }, inTime])
    if (inTime !== false) deadlinesMet.push(inTime)
    const having = (effect: Condition['effect']) =>
      (step.conditions ?? []).filter((each) => each.effect === effect).map(matches)
    const shows = having('show')
    seen.set(
      step.id,
      all([!guard || matches(guard), shows.length === 0 || any(shows), ...having('skip').map(not), inTime]),
    )
  }

  return { sees, matches, isAlwaysInTime: all(deadlinesMet), canHappen: createProver() }
}
