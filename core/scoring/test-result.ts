import { ApiError } from '../api/errors.ts'
import type { SentResult } from '../api/report-routes.ts'
import { quoted } from '../content/names.ts'
import type { QuizPart, Step } from '../model/quiz.ts'
import type { ScoringPart, TestOutline } from '../model/test.ts'
import { slotsOf } from '../quiz/conditions.ts'
import { replay, timeUpAnswer } from '../quiz/replay.ts'
import { answeredIn, countCorrect, rankCategories, ranked, type CategoryScore } from './score.ts'

/** A test as one funnel version has it. */
export interface ScoredTest {
  test: TestOutline
  quiz: Pick<QuizPart, 'quiz'>
  scoring: ScoringPart
}

export interface TestResult {
  isSelfReported: boolean
  answeredCount: number | null
  /** Null in a test that ranks categories. */
  correctAnswers: number | null
  score: number | null
  /** Highest first. Empty in a test with right answers. */
  ranking: CategoryScore[]
}

const refusal = (message: string) => new ApiError('validationFailed', message)

export const questionsOf = ({ test, quiz }: Pick<ScoredTest, 'test' | 'quiz'>) =>
  slotsOf(quiz.quiz).flatMap(({ step }) =>
    test.stepIds.includes(step.id) && 'options' in step ? [step] : [],
  )

export const statementCount = (questions: Step[], categoryId: string): number =>
  questions.filter((step) => 'answerKey' in step && step.answerKey === categoryId).length

/** Walks the test's block as if its time were up: open questions are passed over, and other answers ignored. */
function replayAnswers(scored: ScoredTest, sent: NonNullable<SentResult['answers']>) {
  const { test, quiz } = scored
  const answers = Object.fromEntries(sent.map((answer) => [answer.stepId, { ...answer, text: '' }]))
  for (const { id, options } of questionsOf(scored)) {
    const value = answers[id]?.value
    if (value !== undefined && !options.some((option) => option.value === value)) {
      throw refusal(`answers: the step ${quoted(id)} has no option ${quoted(value)}.`)
    }
  }
  const timeUp = timeUpAnswer(test.blockId)
  const block = quiz.quiz.filter(({ id }) => id === test.blockId)
  return answeredIn(test, replay({ quiz: block }, { ...answers, [timeUp.stepId]: timeUp }).visited)
}

const keyed = ({ results }: ScoringPart, correctAnswers: number) => ({
  correctAnswers,
  score: results[correctAnswers] ?? 0,
  ranking: [],
})

function claimedScore({ test, scoring }: ScoredTest, { score, correct_answers: count }: SentResult) {
  if (score === undefined || count === undefined) throw refusal('Send answers, or score and correct_answers.')
  if (count < 0 || count > test.stepIds.length)
    throw refusal(`correct_answers must be from 0 to ${test.stepIds.length}.`)
  if (scoring.results[count] !== score)
    throw refusal('score is not what the test’s table gives for correct_answers.')
  return keyed(scoring, count)
}

function claimedRanking(scored: ScoredTest, { results }: SentResult) {
  if (!results?.length) throw refusal('Send answers, or results.')
  const questions = questionsOf(scored)
  const scores = new Map<string, number>()
  for (const { name, score } of results) {
    const most = statementCount(questions, name)
    if (most === 0) throw refusal(`results: ${quoted(name)} is not a category of this test.`)
    if (scores.has(name)) throw refusal(`results: ${quoted(name)} is listed twice.`)
    if (!Number.isInteger(score) || score < 0 || score > most) {
      throw refusal(`results: the score of ${quoted(name)} must be a whole number from 0 to ${most}.`)
    }
    scores.set(name, score)
  }
  return { correctAnswers: null, score: null, ranking: ranked(scored.test, (id) => scores.get(id) ?? 0) }
}

/** Scores the answers. Without any, takes the client's own result if the test could have given it. */
export function resultOf(scored: ScoredTest, sent: SentResult): TestResult {
  const { test, scoring } = scored
  if (!sent.answers) {
    const claimed = test.type === 'iq' ? claimedScore(scored, sent) : claimedRanking(scored, sent)
    return { ...claimed, isSelfReported: true, answeredCount: null }
  }
  const answered = replayAnswers(scored, sent.answers)
  const result =
    test.type === 'iq'
      ? keyed(scoring, countCorrect(scoring, answered))
      : { correctAnswers: null, score: null, ranking: rankCategories(test, answered) }
  return { ...result, isSelfReported: false, answeredCount: answered.length }
}
