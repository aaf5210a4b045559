import { subscriberTestQuery } from '#core/addresses.ts'
import { isApiError } from '#core/api/errors.ts'
import { withLanding } from '#core/landings.ts'
import type { QuizPart } from '#core/model/quiz.ts'
import type { FlowRequest } from '#core/page-request.ts'
import type { Translate } from '#core/translate.ts'
import { api } from '#web/shared/api.ts'
import { fetchPart } from '#web/shared/content-parts.ts'
import { withRetries } from '#web/shared/retry.ts'
import { expiryMsOf, parseProgress, readProgress, type Progress } from '#web/shared/saved-progress.ts'
import { track } from '#web/shared/track.ts'
import { visitorId } from '#web/shared/visitor-id.ts'
import { currentEntry, writeEntry } from './history.ts'

export interface OpenedJourney {
  quiz: QuizPart
  progress: Progress
  expirationTime: number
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
async function readResumeLink(funnelIds: string[]) {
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
  if (!resumed || !funnelIds.includes(resumed.visit.funnel)) return undefined
  const carried = parseJson(resumed.progress) as { attribution?: object } | null | undefined
  Object.assign(window.outbox?.attribution ?? {}, carried?.attribution)
  const progress: Progress = {
    answers: {},
    timerStarts: {},
    ...parseProgress(carried),
    version: resumed.visit.version,
    ...(resumed.email && { buyerEmail: resumed.email }),
  }
  return { progress, resumedTariffId: resumed.product_id ?? undefined }
}

const loadSubscriberTest = () => withRetries(() => import('./subscriber-test.ts'))

/** A link from the account starts the test afresh. For anyone but a subscriber it is the ordinary funnel. */
async function readTestLink(funnelId: string, version: string) {
  const url = new URL(location.href)
  if (url.searchParams.get(subscriberTestQuery.name) !== subscriberTestQuery.value) return undefined
  const isOpen = await (await loadSubscriberTest()).isOpenToSubscriber(funnelId)
  url.searchParams.delete(subscriberTestQuery.name)
  writeEntry('replaceState', currentEntry(), url.href)
  const progress: Progress = { version, answers: {}, timerStarts: {}, isSubscriber: true }
  return isOpen ? { progress } : undefined
}

/** The quiz of the version and the landing variant that a visit began on. Undefined when that version is gone. */
async function quizOf(
  { version, landing }: Progress,
  pageQuiz: QuizPart,
  page: FlowRequest,
  language: string,
) {
  const load = () => fetchPart(version, language, 'quiz').then((quiz) => quiz && withLanding(quiz, landing))
  if (version && version !== page.version) return withRetries(load)
  // Only Back as far as the landing shows the variant, which is not worth failing for.
  return landing && landing !== page.landing ? load().catch(() => pageQuiz) : pageQuiz
}

/** Where this browser left off, on the version it began with; or else a new journey on the page's version. */
export async function openJourney(
  pageQuiz: QuizPart,
  page: FlowRequest,
  language: string,
  t: Translate,
): Promise<OpenedJourney> {
  const { version: pageVersion, formerIds, landing } = page
  const fresh = { quiz: pageQuiz, expirationTime: Date.now() + expiryMsOf(pageQuiz) }
  const funnelIds = [pageQuiz.funnelId, ...formerIds]
  const earlier =
    (await readTestLink(pageQuiz.funnelId, pageVersion)) ??
    (await readResumeLink(funnelIds)) ??
    funnelIds.map((id) => readProgress(id)).find(Boolean)
  const quiz = earlier && (await quizOf(earlier.progress, pageQuiz, page, language))
  if (earlier && quiz) {
    // A subscriber is no visitor, and counts in no result.
    if (earlier.progress.isSubscriber) window.outbox = undefined
    const shown = earlier.progress.isSubscriber ? (await loadSubscriberTest()).subscriberQuiz(quiz, t) : quiz
    return { ...fresh, ...earlier, quiz: shown }
  }
  // On the landing, the early script has said so already.
  if (!window.earlyTaps) track('funnel_start')
  return { ...fresh, progress: { version: pageVersion, landing, answers: {}, timerStarts: {} } }
}
