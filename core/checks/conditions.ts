import type { Entry } from '../content/entry.ts'
import { quoted } from '../content/names.ts'
import type { Step, Test } from '../model/quiz.ts'
import { definitionOf } from '../steps/step-definitions.ts'
import { error, warning, type Check, type CheckedStep, type Finding, type FunnelSubject } from './check.ts'

/** Exact for one answer. For several, and for a summary, any score between the ends counts as possible. */
function canScore(step: Step, { definer_options: values, definer_score: range }: Test): boolean {
  const { min = -Infinity, max = Infinity } = range ?? {}
  const definition = definitionOf(step)
  const possible = definition.scoreRange?.(step)
  if (!possible || min > max || min > possible.max || max < possible.min) return false
  if (!definition.answersOnTap || !('options' in step)) return true
  return step.options.some(
    ({ value, grade = 0 }) => (!values || values.includes(value)) && grade >= min && grade <= max,
  )
}

function* testFindings(entry: Entry, test: Test, { step, entry: definer }: CheckedStep): Iterable<Finding> {
  if (!test.definer_options && !test.definer_score) {
    yield error(entry, 'definer_options', `${entry.name} needs an answer ticked, or a score range.`)
  }
  const offered = new Set('options' in step ? step.options.map(({ value }) => value) : [])
  const gone = test.definer_options?.filter((value) => !offered.has(value)) ?? []
  for (const value of gone) {
    yield error(
      entry,
      'definer_options',
      `${entry.name} waits for the answer ${quoted(value)}, which ${definer.name} does not have.`,
    )
  }
  if (test.definer_score && gone.length === 0 && !canScore(step, test)) {
    yield error(
      entry,
      'definer_score',
      `${entry.name} waits for a score that ${definer.name} can never give.`,
    )
  }
}

export const conditions: Check<FunnelSubject> = function* ({ funnel, steps, outline, library }) {
  const byDocument = new Map(steps.toReversed().map((step) => [step.entry, step]))

  function* findingsOf(entry: Entry, test: Test, position: number): Iterable<Finding> {
    const target = library.target(entry.object('definer_id'))
    if (!target) return
    const definer = byDocument.get(target)
    if (!definer)
      yield error(
        entry,
        'definer_id',
        `${entry.name} depends on ${target.name}, which is not in ${funnel.name}.`,
      )
    else if (definer.position >= position) {
      yield error(
        entry,
        'definer_id',
        `${entry.name} depends on ${target.name}, which does not come earlier in ${funnel.name}.`,
      )
    } else yield* testFindings(entry, test, definer)
  }

  for (const { entry, step, position, addition, guard } of steps) {
    if (addition && guard) yield* findingsOf(addition.entry.object('condition'), guard, position)
    for (const [index, written] of entry.list('conditions').entries()) {
      const condition = step.conditions?.[index]
      if (!condition) break
      yield* findingsOf(written, condition, position)
      if (condition.effect === 'override' && !condition.overrides)
        yield warning(written, 'overrides', `${written.name} changes nothing.`)
    }
  }
  for (const stray of outline.strays)
    yield error(stray, 'after', `${stray.name} comes after a step that is not in its block.`)
}
