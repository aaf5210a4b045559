import type { KeyedReport, RankedReport, Report, ReportSummary } from '#core/api/report-routes.ts'
import { bandFor } from '#core/scoring/score.ts'
import { questionsOf, statementCount } from '#core/scoring/test-result.ts'
import type { FunnelTest } from './live-tests.ts'
import type { ReportRow } from './tables.ts'

const basicsOf = (row: ReportRow, { test }: FunnelTest) => ({
  id: row.id,
  type: test.type,
  test_id: test.id,
  test_name: test.name,
  taken_at: row.takenAt.toISOString(),
  is_self_reported: row.result.isSelfReported,
})

function keyedPart({ result }: ReportRow, { scoring }: FunnelTest) {
  const score = result.score ?? 0
  const band = bandFor(scoring.classification, score)
  if (!band) throw new Error(`The version has no band for the score ${score}.`)
  return {
    type: 'iq',
    headline: band.label,
    result: [{ name: band.id, score }],
    score,
    correctAnswers: result.correctAnswers ?? 0,
    score_label: scoring.scoreLabel,
    is_iq_scale: scoring.isIqScale,
    band,
    bands: scoring.classification.map(({ id, label, min, max }) => ({ id, label, min, max })),
  } satisfies Partial<KeyedReport>
}

function outcomesOf({ result }: ReportRow, found: FunnelTest): RankedReport['outcomes'] {
  const questions = questionsOf(found)
  return result.ranking.flatMap(({ name: id, score }) => {
    const category = found.test.categories.find((each) => each.id === id)
    const texts = found.scoring.categories.find((each) => each.id === id)
    if (!category || !texts) return []
    const most = statementCount(questions, id)
    return {
      ...category,
      score,
      max_score: most,
      percent: Math.round((score / most) * 100),
      description: texts.description,
      strengths: texts.strengths,
      blind_spots: texts.blindSpots,
      what_to_try: texts.whatToTry,
    }
  })
}

export function describeReport(row: ReportRow, found: FunnelTest, accountName: string | null): Report {
  const { test, scoring, language } = found
  const common = {
    ...basicsOf(row, found),
    language,
    holder_name: row.holderName ?? accountName,
    question_count: test.stepIds.length,
    answered_count: row.result.answeredCount,
    seconds_taken: row.secondsTaken,
    has_certificate: scoring.isIqScale,
    disclaimer: scoring.disclaimer,
  }
  if (test.type === 'iq') return { ...common, ...keyedPart(row, found) }
  const outcomes = outcomesOf(row, found)
  return {
    ...common,
    type: test.type,
    headline: outcomes[0]?.name ?? '',
    result: row.result.ranking,
    outcomes,
  }
}

export function summariseReport(row: ReportRow, found: FunnelTest, isLocked: boolean): ReportSummary {
  if (isLocked) return { ...basicsOf(row, found), is_locked: true }
  const { headline, result, score, correctAnswers, has_certificate } = describeReport(row, found, null)
  return {
    ...basicsOf(row, found),
    is_locked: false,
    has_certificate,
    headline,
    result,
    score,
    correctAnswers,
  }
}
