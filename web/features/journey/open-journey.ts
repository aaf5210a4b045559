import { isApiError } from '#core/api/errors.ts'
import type { QuizPart } from '#core/model/quiz.ts'
import { api } from '#web/shared/api.ts'
import { fetchPart } from '#web/shared/content-parts.ts'
import { withRetries } from '#web/shared/retry.ts'
import { expiryMsOf, parseProgress, readProgress, type Progress } from '#web/shared/saved-progress.ts'
import { visitorId } from '#web/shared/visitor-id.ts'
import { currentEntry, writeEntry } from './history.ts'

export interface OpenedJourney {
  quiz: QuizPart
  progress: Progress
  expirationTime: number
  isNew: boolean
  resumedTariffId?: string
}

function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '')
  } catch {
    return undefined
  }
}

/** Reads the `resume` token of a link made in another browser, and takes it out of the address. */
async function readResumeLink(funnelId: string) {
  const url = new URL(location.href)
  const token = url.searchParams.get('resume')
  if (!token) return undefined
  const resumed = await api('POST /payments/resume', { token, client_id: visitorId() }).catch(
    (error: unknown) => {
      if (isApiError(error, 'tokenIssue') || isApiError(error, 'validationFailed')) return undefined
      throw error
    },
  )
  url.searchParams.delete('resume')
  writeEntry('replaceState', currentEntry(), url.href)
  if (resumed?.visit.funnel !== funnelId) return undefined
  const progress: Progress = {
    answers: {},
    timerStarts: {},
    ...parseProgress(parseJson(resumed.progress)),
    version: resumed.visit.version,
    ...(resumed.email && { buyerEmail: resumed.email }),
  }
  return { progress, resumedTariffId: resumed.product_id ?? undefined }
}

/** Where this browser left off, on the version it began with; or else a new journey on the page's version. */
export async function openJourney(
  pageQuiz: QuizPart,
  pageVersion: string,
  language: string,
): Promise<OpenedJourney> {
  const fresh = { quiz: pageQuiz, expirationTime: Date.now() + expiryMsOf(pageQuiz) }
  const earlier = (await readResumeLink(pageQuiz.funnelId)) ?? readProgress(pageQuiz.funnelId)
  const version = earlier?.progress.version
  const quiz =
    !version || version === pageVersion
      ? pageQuiz
      : await withRetries(() => fetchPart(version, language, 'quiz'))
  if (earlier && quiz) return { ...fresh, ...earlier, quiz, isNew: false }
  return { ...fresh, progress: { version: pageVersion, answers: {}, timerStarts: {} }, isNew: true }
}
