import type { StepOf } from '../model/quiz.ts'
import type { PassedStep } from '../steps/step-definition.ts'
import { percentOn } from '../steps/summary.ts'
import { answerFor } from './visitor.ts'

export interface Plan {
  minutesADay: number
  /** Minutes of training added up, at the end of each week. It promises time spent, not an outcome. */
  weeks: { milestone: string; minutes: number }[]
  /** How the time is shared, largest first. The shares add up to 100. */
  focus: { key: string; label: string; share: number }[]
}

/** Every area gets some time, even one that the answers show no trouble with. */
const baseWeight = 25

export function planOf(step: StepOf<'dashboard'>, visited: PassedStep[]): Plan {
  const minutesADay = answerFor(visited, 'dailyGoal')?.score || step.defaultMinutes
  const weighted = step.scales
    .map((scale) => ({ ...scale, weight: baseWeight + percentOn([scale], visited) }))
    .sort((a, b) => b.weight - a.weight)
  const total = weighted.reduce((sum, area) => sum + area.weight, 0)
  const floors = weighted.map((area) => Math.floor((area.weight / total) * 100))
  const spare = 100 - floors.reduce((sum, share) => sum + share, 0)
  return {
    minutesADay,
    weeks: step.milestones.map((milestone, index) => ({ milestone, minutes: minutesADay * 7 * (index + 1) })),
    focus: weighted.map(({ key, label }, index) => ({
      key,
      label,
      share: (floors[index] ?? 0) + (index < spare ? 1 : 0),
    })),
  }
}
