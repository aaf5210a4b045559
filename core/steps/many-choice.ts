import type { Answer, Option } from '../model/quiz.ts'
import type { StepDefinition } from './step-definition.ts'

type ManyChoice = { id: string; options: Option[]; isRequired?: true }

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0)
/** With no grade of its own, a ticked option is worth one point, and "none of these" is worth none. */
const pointsOf = (option: Option) => option.grade ?? (option.isExclusive ? 0 : 1)
const chosenOf = (step: ManyChoice, values: string[] = []) =>
  step.options.filter((option) => values.includes(option.value))

export const manyChoice: StepDefinition<ManyChoice> = {
  role: 'question',
  accepts(step, { options }) {
    if (!options || chosenOf(step, options).length !== options.length) return false
    return options.length > 0 || !step.isRequired
  },
  scoreRange(step) {
    const together = step.options.filter((option) => !option.isExclusive).map(pointsOf)
    const alone = step.options.filter((option) => option.isExclusive).map(pointsOf)
    return {
      min: Math.min(sum(together.filter((points) => points < 0)), ...alone),
      max: Math.max(sum(together.filter((points) => points > 0)), ...alone),
    }
  },
  score: (step, answer) => sum(chosenOf(step, answer.options).map(pointsOf)),
}

export function manyChoiceAnswer(step: ManyChoice, values: string[]): Answer {
  const chosen = chosenOf(step, values)
  const options = chosen.map((option) => option.value)
  return {
    stepId: step.id,
    value: options.join(','),
    text: chosen.map((option) => option.text).join(', '),
    options,
  }
}

export function toggleOption(step: ManyChoice, values: string[], option: Option): string[] {
  if (values.includes(option.value)) return values.filter((value) => value !== option.value)
  if (option.isExclusive) return [option.value]
  return [...chosenOf(step, values).filter((each) => !each.isExclusive), option].map((each) => each.value)
}
