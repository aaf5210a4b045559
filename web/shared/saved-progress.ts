import { useSyncExternalStore } from 'react'
import { flowPath } from '#core/addresses.ts'
import type { Answer, Answers, QuizPart } from '#core/model/quiz.ts'
import { localStore, sessionStore } from './storage.ts'

/** Raise it when stored progress could no longer be read as it is, and upgrade older data in `parseProgress`. */
export const progressFormat = 1

export interface Progress {
  /** The funnel version that the visitor began on. */
  version: string
  answers: Answers
  /** By block id, when its timer began (epoch milliseconds). */
  timerStarts: Record<string, number>
  /** Set for a buyer who came by a resume link or changed version: the sale is open without the answers. */
  buyerEmail?: string
  /** When the funnel's test was finished (epoch milliseconds). */
  testEndedAt?: number
  /** The test alone, for a subscriber who opened it from their account. */
  isSubscriber?: true
  /** The landing variant that the visit began on. */
  landing?: string | undefined
}

/** The answers that an account was registered with, and the ids that came back. */
export interface SavedAnswers {
  email: string
  answers: Answer[]
  customer: { customer_id: string; customer_guid: string }
}

export const progressKey = (funnelId: string) => `funnel_progress:${funnelId}`
const savedAnswersKey = (funnelId: string) => `saved_answers:${funnelId}`
const funnelKey = 'funnel_id'

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

const isAnswer = (value: unknown): value is Answer =>
  isRecord(value) &&
  typeof value.value === 'string' &&
  typeof value.text === 'string' &&
  (value.options === undefined || Array.isArray(value.options))

function entriesThat<Value>(
  record: unknown,
  isValid: (value: unknown) => value is Value,
): Record<string, Value> {
  const entries = Object.entries(isRecord(record) ? record : {})
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => isValid(entry[1])))
}

/** Storage can hold anything. What is damaged is dropped, and the rest is kept. */
export function parseProgress(data: unknown): Progress | undefined {
  if (!isRecord(data) || data.format !== progressFormat || typeof data.version !== 'string') return undefined
  return {
    version: data.version,
    answers: entriesThat(data.answers, isAnswer),
    timerStarts: entriesThat(data.timerStarts, (start) => typeof start === 'number'),
    ...(typeof data.buyerEmail === 'string' && { buyerEmail: data.buyerEmail }),
    ...(typeof data.testEndedAt === 'number' && { testEndedAt: data.testEndedAt }),
    ...(data.isSubscriber === true && { isSubscriber: true }),
    ...(typeof data.landing === 'string' && { landing: data.landing }),
  }
}

export const storedForm = (progress: Progress) => ({ format: progressFormat, ...progress })

function readUnexpired(key: string) {
  const stored = localStore.getJson(key)
  if (isRecord(stored) && typeof stored.expirationTime === 'number' && stored.expirationTime > Date.now()) {
    return { data: stored.data, expirationTime: stored.expirationTime }
  }
  localStore.remove(key)
  return undefined
}

export function readProgress(funnelId: string): { progress: Progress; expirationTime: number } | undefined {
  const stored = readUnexpired(progressKey(funnelId))
  const progress = parseProgress(stored?.data)
  return stored && progress && { progress, expirationTime: stored.expirationTime }
}

/** Another tab on the same visit may be further on, and what only it has answered is kept. */
export function writeProgress(funnelId: string, progress: Progress, expirationTime: number): void {
  const stored = readProgress(funnelId)
  const other = stored?.expirationTime === expirationTime ? stored.progress : undefined
  const data = storedForm({
    ...other,
    ...progress,
    answers: { ...other?.answers, ...progress.answers },
    timerStarts: { ...progress.timerStarts, ...other?.timerStarts },
  })
  localStore.setJson(progressKey(funnelId), { data, expirationTime })
}

export function readSavedAnswers(funnelId: string): SavedAnswers | undefined {
  const data = readUnexpired(savedAnswersKey(funnelId))?.data
  return isRecord(data) && isRecord(data.customer) ? (data as unknown as SavedAnswers) : undefined
}

export const writeSavedAnswers = (funnelId: string, data: SavedAnswers, expirationTime: number) =>
  localStore.setJson(savedAnswersKey(funnelId), { data, expirationTime })

const funnelChange = 'funnelwright:funnel'

export function rememberFunnel(funnelId: string): void {
  sessionStore.set(funnelKey, funnelId)
  dispatchEvent(new Event(funnelChange))
}

/** Where the logo leads: the funnel of this session, or the default one. */
export const funnelHome = (): string => flowPath(sessionStore.get(funnelKey) ?? 'default')

function onFunnelChange(listener: () => void) {
  addEventListener(funnelChange, listener)
  return () => removeEventListener(funnelChange, listener)
}

export const useFunnelHome = (): string =>
  useSyncExternalStore(onFunnelChange, funnelHome, () => flowPath('default'))

/** Whether the visitor has given an address in the funnel of this session. */
export function hasSavedEmail(): boolean {
  const funnelId = sessionStore.get(funnelKey)
  return Boolean(
    funnelId && (readSavedAnswers(funnelId)?.email ?? readProgress(funnelId)?.progress.buyerEmail),
  )
}

/** Of the funnel of this session. */
export function clearSavedProgress(): void {
  const funnelId = sessionStore.get(funnelKey)
  if (!funnelId) return
  localStore.remove(progressKey(funnelId))
  localStore.remove(savedAnswersKey(funnelId))
}

export const expiryMsOf = (quiz: QuizPart): number => quiz.common.progressExpiryHours * 3_600_000
