import type { ProfileField } from '../model/quiz.ts'
import type { TestOutline } from '../model/test.ts'
import type { PlaceholderValues } from '../placeholders.ts'
import { topCategory } from '../scoring/score.ts'
import type { PassedStep } from '../steps/step-definition.ts'
import { levelAt } from '../steps/summary.ts'

/** What the answers on the current path say about the visitor. */
export interface Profile {
  email: string | undefined
  name: string | undefined
  ageGroup: string
  gender: string | undefined
  improvementAreas: string[]
  /** The daily goal's position. Only one below 3 is sent, so a higher one is left out here. */
  trainingTarget: number | undefined
}

const defaultAgeGroup = '18-24'
const highestTrainingTarget = 2

export const answerFor = (visited: PassedStep[], field: ProfileField): PassedStep | undefined =>
  visited.findLast(({ step }) => 'profileField' in step && step.profileField === field)

const typed = (visited: PassedStep[], type: 'name' | 'email') =>
  visited.findLast(({ step }) => step.type === type)?.answer.value || undefined

export function profileOf(visited: PassedStep[]): Profile {
  const goal = answerFor(visited, 'dailyGoal')
  const goalPosition =
    goal && 'options' in goal.step
      ? goal.step.options.findIndex((option) => option.value === goal.answer.value)
      : -1
  const areas = answerFor(visited, 'improvementAreas')?.answer
  return {
    email: typed(visited, 'email'),
    name: typed(visited, 'name'),
    ageGroup: answerFor(visited, 'age')?.answer.value ?? defaultAgeGroup,
    gender: answerFor(visited, 'gender')?.answer.value,
    improvementAreas: areas ? (areas.options ?? [areas.value]) : [],
    trainingTarget: goalPosition >= 0 && goalPosition <= highestTrainingTarget ? goalPosition : undefined,
  }
}

/** From the step, not the stored answer, so that it follows a change of language. */
function answerText({ step, answer }: PassedStep): string {
  if (!('options' in step)) return answer.text
  const chosen = answer.options ?? [answer.value]
  return step.options.flatMap((option) => (chosen.includes(option.value) ? [option.text] : [])).join(', ')
}

export function placeholderValues(visited: PassedStep[], test?: TestOutline): PlaceholderValues {
  const values: PlaceholderValues = Object.fromEntries(
    visited.map((passed) => [passed.step.id, answerText(passed)]),
  )
  for (const { step, score } of visited) {
    if (step.type !== 'dashboard_static') continue
    values.level = step.locked
      ? test && topCategory(test, visited)?.name
      : levelAt(step.levels, score ?? 0)?.label
  }
  return { ...values, name: typed(visited, 'name'), email: typed(visited, 'email') }
}
