import type { RouteRequest } from '#core/api/contract.ts'
import { isApiError } from '#core/api/errors.ts'
import type { Visit } from '#core/api/visit.ts'
import { plainText, type Copy } from '#core/model/copy.ts'
import type { QuizPart } from '#core/model/quiz.ts'
import { userSettingsOf } from '#core/quiz/user-settings.ts'
import { profileOf } from '#core/quiz/visitor.ts'
import type { PassedStep } from '#core/steps/step-definition.ts'
import { adEventId } from '#core/tracking/events.ts'
import { api, apiHeaders } from '#web/shared/api.ts'
import { readSavedAnswers, writeSavedAnswers } from '#web/shared/saved-progress.ts'
import { setRefreshToken } from '#web/shared/session.ts'

export interface Registration {
  email: string
  quiz: QuizPart
  visit: Visit
  /** The current path, with the e-mail step. Answers on an abandoned branch are not among them. */
  visited: PassedStep[]
  expirationTime: number
  pixelId: string | undefined
}

function consentsOf(visited: PassedStep[]) {
  const { step, answer } = visited.findLast((passed) => passed.step.type === 'email') ?? {}
  if (step?.type !== 'email') return undefined
  const box = (name: string, wording: Copy | undefined) =>
    wording && { granted: Boolean(answer?.options?.includes(name)), wording: plainText(wording) }
  return { health_data: box('consent', step.consentText), marketing: box('marketing', step.marketingText) }
}

function bodyOf({
  email,
  quiz,
  visit,
  visited,
  pixelId,
}: Registration): RouteRequest<'POST /auth/web/funnel/register'> {
  const profile = profileOf(visited)
  return {
    login: email,
    client_id: visit.visitor_id,
    metadata: {
      user_agent: navigator.userAgent,
      amplitude_id: visit.visitor_id,
      localization: visit.language,
      pixel_events: (['CompleteRegistration', 'Purchase'] as const).map((name) => ({
        name,
        id: adEventId(visit.visitor_id, name),
      })),
      pixel_id: pixelId,
      ...window.outbox?.adMetadata?.(),
      funnel_type: quiz.quizType,
      age_group: profile.ageGroup,
      gender: profile.gender,
      improvement_areas: profile.improvementAreas,
      name: profile.name,
    },
    visit,
    consents: consentsOf(visited),
    user_settings: userSettingsOf(profile, Date.now()),
  }
}

let claim: Promise<unknown> | undefined

/** Sets the claim cookie ahead of `register`, which can then be repeated even if its reply is lost. */
export const obtainClaim = () =>
  (claim ??= apiHeaders('HEAD /auth/web/client').catch(() => (claim = undefined)))

export const syncCustomer = (registration: Registration, body = bodyOf(registration)) =>
  api('POST /payments/no-auth/sync-customer-data', body)

/** An address that already has an account can still buy: it only gets no session from doing so. */
export async function register(registration: Registration): Promise<{ hasAccount: boolean }> {
  const { email, quiz, visited, expirationTime } = registration
  const body = bodyOf(registration)
  await obtainClaim()
  const hasAccount = await api('POST /auth/web/funnel/register', body).then(
    () => false,
    (error: unknown) => (isApiError(error, 'accountExists') ? true : Promise.reject(error)),
  )
  // A token from a mistyped address that this one corrects would lead to the wrong account.
  const earlierEmail = readSavedAnswers(quiz.funnelId)?.email
  if (hasAccount && earlierEmail && earlierEmail !== email) setRefreshToken(undefined)
  const customer = await syncCustomer(registration, body)
  writeSavedAnswers(
    quiz.funnelId,
    { email, answers: visited.map((passed) => passed.answer), customer },
    expirationTime,
  )
  return { hasAccount }
}
