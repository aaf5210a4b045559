import type { Answer, Option } from '../model/quiz.ts'
import type { StepDefinition } from './step-definition.ts'

type SingleChoice = { id: string; options: Option[] }

const hasGrades = (step: SingleChoice) => step.options.some((option) => option.grade !== undefined)

export const singleChoice: StepDefinition<SingleChoice> = {
  role: 'question',
  answersOnTap: true,
  accepts: (step, answer) => step.options.some((option) => option.value === answer.value),
  scoreRange(step) {
    const grades = step.options.map((option) => option.grade ?? 0)
    return hasGrades(step) ? { min: Math.min(...grades), max: Math.max(...grades) } : undefined
  },
  score: (step, answer) =>
    hasGrades(step) ? (step.options.find((option) => option.value === answer.value)?.grade ?? 0) : undefined,
}

export const singleChoiceAnswer = (stepId: string, { value, text, grade }: Option): Answer => ({
  stepId,
  value,
  text,
  ...(grade !== undefined && { grade }),
})
