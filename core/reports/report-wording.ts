import type { KeyedReport, RankedReport, Report } from '../api/report-routes.ts'
import { percentileOf } from '../charts/bell-curve.ts'
import type { Translate } from '../translate.ts'

export type Outcome = RankedReport['outcomes'][number]

/** How many outcomes a report leads with. */
const leadingOutcomes = 3

/** Interface strings, each with a `…Text` beside it, that go with every result on the IQ scale. */
export const readingNotes = ['readingSnapshot', 'readingScope', 'readingPractice']

export const paragraphsOf = (text: string): string[] => text.split(/\n\s*\n/).filter((each) => each.trim())

export const bandRange = ({ min, max }: { min: number; max: number }): string =>
  min === max ? String(min) : `${min}–${max}`

/** Equal scores share a place. */
export const placeOf = (outcome: Outcome, { outcomes }: RankedReport): number =>
  outcomes.findIndex(({ score }) => score === outcome.score) + 1

/** Undefined when no statement was agreed with, since the order is then only the test's own. */
export const topOutcome = ({ outcomes: [top] }: RankedReport): Outcome | undefined =>
  top?.score ? top : undefined

/** The outcomes to lead with, then the others. `title` is an interface string. */
export function outcomeGroups({ outcomes }: RankedReport) {
  const leading = outcomes.slice(0, leadingOutcomes).filter(({ score }) => score > 0)
  return [
    { title: 'leadingTitle', isLeading: true, outcomes: leading },
    {
      title: leading.length > 0 ? 'othersTitle' : 'allTitle',
      isLeading: false,
      outcomes: outcomes.slice(leading.length),
    },
  ].filter((group) => group.outcomes.length > 0)
}

/** What a report's page and its PDF both say. */
export function reportWording(t: Translate, language: string) {
  const percent = (value: number) => (value / 100).toLocaleString(language, { style: 'percent' })
  const outOf = (part: number, whole: number) => t('reports.outOf', { part, whole })

  function keyedOpening({ score, score_label, band, is_iq_scale }: KeyedReport) {
    return {
      label: t('reports.yourScore', { label: score_label }),
      headline: String(score),
      subline: band.label,
      note:
        is_iq_scale && score > 100 ? t('reports.higherThan', { share: percent(percentileOf(score)) }) : '',
    }
  }

  function rankedOpening(report: RankedReport) {
    const top = topOutcome(report)
    if (!top) {
      return {
        label: t('reports.yourResult'),
        headline: t('reports.noLead'),
        subline: '',
        note: t('reports.noLeadText'),
      }
    }
    const tied = report.outcomes.filter((each) => each !== top && each.score === top.score)
    const names = new Intl.ListFormat(language).format(tied.map(({ name }) => name))
    const tie =
      tied.length > leadingOutcomes
        ? t('reports.tiedWithMany', { count: tied.length })
        : t('reports.tiedWith', { names })
    return {
      label: t('reports.yourLead'),
      headline: top.name,
      subline: top.tagline,
      note: tied.length > 0 ? tie : '',
    }
  }

  function facts(report: Report): { label: string; value: string }[] {
    const { answered_count: answered, question_count: questions, seconds_taken: seconds } = report
    const all = {
      correct: report.type === 'iq' && outOf(report.correctAnswers, questions),
      percentile: report.type === 'iq' && report.is_iq_scale && String(percentileOf(report.score)),
      answered: answered !== null && answered < questions && outOf(answered, questions),
      time: seconds !== null && `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    }
    return Object.entries(all).flatMap(([name, value]) =>
      value ? [{ label: t(`reports.${name}`), value }] : [],
    )
  }

  return {
    percent,
    facts,
    opening: (report: Report) => (report.type === 'iq' ? keyedOpening(report) : rankedOpening(report)),
    date: (time: string, timeZone?: string) =>
      new Date(time).toLocaleDateString(language, { dateStyle: 'long', timeZone }),
    curveText: ({ score }: KeyedReport) =>
      t('reports.curveText', { score, share: percent(percentileOf(score)) }),
    advice: (outcome: Outcome) =>
      (
        [
          { kind: 'strengths', points: outcome.strengths },
          { kind: 'blindSpots', points: outcome.blind_spots },
          { kind: 'whatToTry', points: outcome.what_to_try },
        ] as const
      )
        .filter(({ points }) => points.length > 0)
        .map((list) => ({ ...list, title: t(`reports.${list.kind}`) })),
  }
}

export type ReportWording = ReturnType<typeof reportWording>
