import type { Entry } from '../content/entry.ts'
import type { Condition } from '../model/quiz.ts'
import { slotsOf } from '../quiz/conditions.ts'
import { definitionOf } from '../steps/step-definitions.ts'
import { warning, type Check, type CheckedStep, type Finding, type FunnelSubject } from './check.ts'
import { conditions } from './conditions.ts'
import { all, any, not, type Claim } from './paths/claims.ts'
import { pathsOf, type Paths } from './paths/paths.ts'
import { languageName, shownLanguages, wordingField, wordingsOf } from './wordings.ts'

// Warnings, since each of these leaves every visitor a way to the paywall.

const modelled = new WeakMap<FunnelSubject, Paths | undefined>()

/** Nothing while a condition or a step's id is at fault: its own error says more than what would follow from it. */
const overPaths =
  (check: (subject: FunnelSubject, paths: Paths) => Iterable<Finding>): Check<FunnelSubject> =>
  (subject) => {
    if (!modelled.has(subject)) {
      const isSound =
        subject.uses.brokenReferences.length === 0 &&
        new Set(subject.steps.map(({ id }) => id)).size === subject.steps.length &&
        [...conditions(subject)].every(({ severity }) => severity !== 'error')
      modelled.set(subject, isSound ? pathsOf(slotsOf(subject.quiz.quiz)) : undefined)
    }
    const paths = modelled.get(subject)
    return paths ? check(subject, paths) : []
  }

const overridesOf = ({ step }: CheckedStep) => (step.conditions ?? []).filter(({ overrides }) => overrides)

/** The first override that matches wins. */
function applies(condition: Condition, checked: CheckedStep, { matches }: Paths): Claim {
  const rivals = overridesOf(checked)
  return all([
    matches(condition),
    ...rivals.slice(0, rivals.indexOf(condition)).map((each) => not(matches(each))),
  ])
}

export const unreachable = overPaths(function* ({ funnel, steps }, paths) {
  for (const checked of steps) {
    const { entry, id, block, addition, step } = checked
    const timer = block.object('timer')
    if (timer.string('variant') === 'limited' && timer.number('value') === 0) {
      yield warning(
        timer,
        'value',
        `${block.name} has a deadline of 0 seconds, so nobody can answer its steps.`,
      )
    } else if (paths.canHappen(paths.sees(id)) === false) {
      const sentence = `Nobody can reach ${entry.name} in ${funnel.name}: no answers meet its conditions.`
      yield addition && !step.conditions
        ? warning(addition.entry, 'condition', sentence)
        : warning(entry, 'conditions', sentence)
    } else {
      for (const [index, condition] of step.conditions?.entries() ?? []) {
        const written = entry.list('conditions')[index]
        if (
          written &&
          condition.overrides &&
          paths.canHappen(all([applies(condition, checked, paths), paths.sees(id)])) === false
        )
          yield warning(
            written,
            '',
            `${written.name} never applies: whoever meets it meets an earlier one, or does not see the step.`,
          )
      }
    }
  }
})

/** A summary is what the quiz leads up to, and one with nothing to add up shows a score of 0. That is only fair to someone who ran out of time. */
export const deadEnds = overPaths(function* ({ steps }, { sees, isAlwaysInTime, canHappen }) {
  for (const { entry, id, step, position } of steps) {
    if (step.type !== 'dashboard_static' || step.locked) continue
    const keys = new Set(step.scales.map(({ key }) => key))
    const scored = steps
      .slice(0, position)
      .filter(
        ({ step: earlier }) =>
          'answerKey' in earlier &&
          keys.has(earlier.answerKey ?? '') &&
          definitionOf(earlier).scoreRange?.(earlier),
      )
    if (
      scored.length > 0 &&
      canHappen(all([isAlwaysInTime, sees(id), not(any(scored.map((each) => sees(each.id))))]))
    )
      yield warning(
        entry,
        'scales',
        `Some visitors reach ${entry.name} without seeing any step that it adds up, and so get no real result.`,
      )
  }
})

/** Who reads this text: in a step, those who see it and for whom no override replaces it. */
function readersOf(entry: Entry, field: string, checked: CheckedStep | undefined, paths: Paths): Claim {
  if (!checked) return true
  const override =
    checked.step.conditions?.[
      checked.entry.list('conditions').findIndex((each) => each.object('overrides') === entry)
    ]
  if (override) return all([applies(override, checked, paths), paths.sees(checked.id)])
  const replacing =
    entry === checked.entry ? overridesOf(checked).filter(({ overrides = {} }) => field in overrides) : []
  return all([paths.sees(checked.id), ...replacing.map((each) => not(applies(each, checked, paths)))])
}

const withNoFallback = /\{\{\s*([\w-]+)\s*\}\}/g

export const skippedAnswers = overPaths(function* (subject, paths) {
  const { steps, uses } = subject
  const languages = shownLanguages(subject)
  const byEntry = new Map(steps.map((step) => [step.entry, step]))
  // A name is optional everywhere, and a missing one takes its comma with it.
  const byId = new Map(steps.filter(({ id }) => id !== 'name').map((step) => [step.id, step]))
  for (const { entry, field, placeholders } of uses.texts) {
    for (const [language, wording] of wordingsOf(entry, field, languages)) {
      for (const [, name = ''] of wording.plain.includes('{{')
        ? wording.plain.matchAll(withNoFallback)
        : []) {
        const source = placeholders.has(name) ? byId.get(name) : undefined
        const readers = source && readersOf(entry, field, byEntry.get(entry.document), paths)
        if (!source || !readers || !paths.canHappen(all([not(paths.sees(name)), readers]))) continue
        yield warning(
          entry,
          wordingField(field, wording),
          `In ${languageName(language)}, ${entry.nameOf(field)} has a gap for visitors who skip ${source.entry.name}: say what to show them, as in {{${name}|these words}}.`,
        )
      }
    }
  }
})
