import { idAdvice, isSafeId, isSafeOptionValue } from '../content/ids.ts'
import { quoted } from '../content/names.ts'
import type { StepType } from '../model/quiz.ts'
import { definitionOf } from '../steps/step-definitions.ts'
import {
  error,
  repeats,
  warning,
  type Check,
  type CheckedStep,
  type Finding,
  type FunnelSubject,
} from './check.ts'

/** `scored` holds the score categories of the steps before this one. */
type StepCheck = (step: CheckedStep, scored: Set<string>) => Iterable<Finding>

const answerIds: StepCheck = function* ({ entry }) {
  const options = entry.list('options')
  for (const option of options) {
    if (!isSafeOptionValue(option.string('value') ?? ''))
      yield error(option, 'value', `${option.name} needs a valid id. ${idAdvice}`)
  }
  for (const [option] of repeats(options, (each) => each.string('value'))) {
    yield error(
      option,
      'value',
      `${option.name} has the same id as an earlier answer, ${quoted(option.string('value') ?? '')}.`,
    )
  }
}

const scoreCategory: StepCheck = function* ({ entry, step }) {
  const key = entry.string('answerKey')
  if (!key) return
  if (!isSafeId(key))
    yield error(entry, 'answerKey', `${entry.name} needs a valid score category. ${idAdvice}`)
  else if (!definitionOf(step).scoreRange?.(step)) {
    yield warning(entry, 'answerKey', `${entry.name} has a score category, but its answers give no points.`)
  }
}

const oneProfileValue: StepCheck = function* ({ entry }) {
  if (['age', 'gender', 'dailyGoal'].includes(entry.string('profileField') ?? '')) {
    yield error(
      entry,
      'profileField',
      `${entry.name} takes several answers, so it can only be saved as areas to improve.`,
    )
  }
}

const scales: StepCheck = function* ({ entry }, scored) {
  for (const scale of entry.list('scales')) {
    const key = scale.string('key') ?? ''
    if (!scored.has(key))
      yield error(
        scale,
        'key',
        `${scale.name} adds up ${quoted(key)}, but no earlier step gives points in that category.`,
      )
  }
  for (const [scale] of repeats(entry.list('scales'), (each) => each.string('key'))) {
    yield error(scale, 'key', `${scale.name} has the same score category as an earlier scale.`)
  }
}

const levels: StepCheck = function* ({ entry }) {
  const all = entry.list('levels')
  if (all.length > 0 && !all.some((level) => level.number('from') === 0)) {
    yield error(entry, 'levels', `${entry.name} needs a level that starts at 0, so that every score has one.`)
  }
  for (const [level] of repeats(all, (each) => each.number('from'))) {
    yield error(level, 'from', `${level.name} starts at the same score as an earlier level.`)
  }
}

/** Beyond the texts, pictures and lists that each type requires, which `stepFields` declares. */
const checksByType: Record<StepType, StepCheck[]> = {
  select_one: [answerIds, scoreCategory],
  select_one_image: [answerIds, scoreCategory],
  select_many: [answerIds, scoreCategory, oneProfileValue],
  select_many_with_images: [answerIds, scoreCategory, oneProfileValue],
  yes_no: [scoreCategory],
  yes_no_score: [scoreCategory],
  break: [],
  break_text: [],
  break_text_list: [],
  break_loader: [],
  processing: [],
  processing_with_feedbacks: [],
  processing_with_circle_and_reviews: [],
  name: [],
  email: [],
  dashboard_static: [scales, levels],
  dashboard: [scales],
}

export const stepTypes: Check<FunnelSubject> = function* ({ steps }) {
  const scored = new Set<string>()
  for (const checked of steps) {
    const { step } = checked
    // A test has checks of its own, and a teaser has no scales or levels.
    if (checked.isInTest || 'locked' in step) continue
    for (const check of checksByType[checked.type]) yield* check(checked, scored)
    if ('answerKey' in step && step.answerKey && definitionOf(step).scoreRange?.(step))
      scored.add(step.answerKey)
  }
}
