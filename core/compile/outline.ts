import { stepDocumentTypes, stepTypeOf, testBreakTypes } from '../content/document-types.ts'
import { remember, type Entry } from '../content/entry.ts'
import type { Reader } from '../content/reader.ts'
import type { PlaceholderRule } from '../content/uses.ts'
import type { StepType } from '../model/quiz.ts'
import { testStepType } from './test-steps.ts'

/** A step's document, at its place in one funnel. */
export interface PlacedStep {
  entry: Entry
  id: string
  type: StepType
  /** The funnel's reference to it. */
  reference: Entry
  block: Entry
  /** Among all the funnel's steps, additional ones included, in the order a visitor could meet them. */
  position: number
  /** For an additional step: its item in the block's list, and the index of the step it follows. */
  addition?: { entry: Entry; prevStepIndex: number }
  /** A test's question, which is an item of the test's document and no document of its own. */
  isInTest?: true
}

/** A test's document, in the block that runs it. */
export interface PlacedTest {
  entry: Entry
  block: Entry
  steps: Entry[]
}

/** A funnel's order of steps, which is the same in every language. */
export interface Outline {
  blocks: { entry: Entry; steps: PlacedStep[] }[]
  steps: PlacedStep[]
  /** Additional steps that follow a step which is not in their block. */
  strays: Entry[]
  /** A funnel that passes the checks has one at most. */
  tests: PlacedTest[]
}

export function readOutline(read: Reader, funnel: Entry): Outline {
  const steps: PlacedStep[] = []
  const strays: Entry[] = []
  const tests: PlacedTest[] = []

  function place(
    reference: Entry,
    block: Entry,
    addition?: PlacedStep['addition'],
    types = stepDocumentTypes,
  ): Entry | undefined {
    const entry = read.follow(reference, types)
    const type = entry && stepTypeOf(entry.type)
    if (!entry || !type) return undefined
    steps.push({
      entry,
      id: entry.string('stepId') ?? '',
      type,
      reference,
      block,
      position: steps.length,
      addition,
    })
    return entry
  }

  function placeTest(test: Entry, block: Entry): void {
    const questions = read.list(test, 'steps', 1)
    const breaks = Map.groupBy(read.list(block, 'testBreaks'), (pause) =>
      read.number(pause, 'afterQuestion', { min: 1, max: 500, isRequired: true }),
    )
    tests.push({ entry: test, block, steps: questions })
    for (const [index, entry] of questions.entries()) {
      const question = { entry, id: entry.string('id') ?? '', type: testStepType(entry) }
      steps.push({
        ...question,
        reference: block.object('test'),
        block,
        position: steps.length,
        isInTest: true,
      })
      for (const pause of breaks.get(index + 1) ?? [])
        place(pause.object('step'), block, undefined, testBreakTypes)
    }
  }

  const blocks = read.list(funnel, 'blocks', 1).map((block) => {
    const start = steps.length
    const waiting = new Map<Entry, Entry[]>()
    for (const addition of read.list(block, 'additionalSteps')) {
      const after = read.follow(addition.object('after'), stepDocumentTypes)
      if (after) remember(waiting, after, () => []).push(addition)
    }
    const test = read.follow(block.object('test'), ['test'], false)
    let prevStepIndex = -1
    for (const reference of read.list(block, 'steps', block.object('test').has('_ref') ? 0 : 1)) {
      const entry = place(reference, block)
      if (!entry) continue
      prevStepIndex += 1
      for (const addition of waiting.get(entry) ?? [])
        place(addition.object('step'), block, { entry: addition, prevStepIndex })
      waiting.delete(entry)
    }
    if (test) placeTest(test, block)
    strays.push(...[...waiting.values()].flat())
    return { entry: block, steps: steps.slice(start) }
  })
  return { blocks, steps, strays, tests }
}

/** What copy may name at each position: only what a visitor can have told us by then. */
export function placeholdersBy({ steps }: Outline): (position: number) => PlaceholderRule {
  const knownAfter = new Map<string, number>()
  for (const { id, type, position } of steps.toReversed()) {
    knownAfter.set(id, position)
    if (type === 'name' || type === 'email') knownAfter.set(type, position)
    if (type === 'dashboard_static') knownAfter.set('level', position)
  }
  return (position) => ({
    // A name may always be asked for, since copy can say what to show without one: {{name|friend}}.
    has: (name) => name === 'name' || (knownAfter.get(name) ?? Infinity) < position,
    advice:
      '{{name}}, the id of an earlier step, {{email}} after the e-mail step and {{level}} after the summary',
  })
}
