import type { Band, ScoringPart, TestOutline } from '../model/test.ts'
import type { PassedStep } from '../steps/step-definition.ts'

export interface CategoryScore {
  /** The category's id. */
  name: string
  score: number
}

export const answeredIn = (test: TestOutline, visited: PassedStep[]): PassedStep[] =>
  visited.filter(({ step }) => test.stepIds.includes(step.id))

/** A question that was not answered counts as wrong. */
export const countCorrect = ({ correctAnswers }: ScoringPart, answered: PassedStep[]): number =>
  answered.filter(({ step, answer }) => correctAnswers[step.id] === answer.value).length

/** Bands may share an edge, and the first that holds the score wins. */
export const bandFor = (bands: Band[], score: number): Band | undefined =>
  bands.find(({ min, max }) => score >= min && score <= max)

/** Highest first. The sort is stable, so ties keep the order in which the test lists its categories. */
export const ranked = (test: TestOutline, scoreOf: (categoryId: string) => number): CategoryScore[] =>
  test.categories.map(({ id }) => ({ name: id, score: scoreOf(id) })).sort((a, b) => b.score - a.score)

export const rankCategories = (test: TestOutline, answered: PassedStep[]): CategoryScore[] =>
  ranked(
    test,
    (id) =>
      answered.filter(({ step, score }) => score && 'answerKey' in step && step.answerKey === id).length,
  )

/** Undefined when no statement was agreed with, since the order is then only the test's own. */
export function topCategory(test: TestOutline, visited: PassedStep[]) {
  const [top] = rankCategories(test, answeredIn(test, visited))
  return top?.score ? test.categories.find(({ id }) => id === top.name) : undefined
}
