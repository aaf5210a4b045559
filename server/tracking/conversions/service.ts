import { createHash } from 'node:crypto'
import type { Trackers } from '#core/tracking/trackers.ts'
import type { Order } from '../../billing/tables.ts'
import type { AdIds } from '../tables.ts'

/** All that an ad network can be told. It has no place for an answer, a funnel, a product or a path. */
export interface AdReport {
  /** Shared with the browser's copy. */
  id: string
  /** `Purchase`, `Subscribe` for a renewal, or another of the ad events. */
  name: string
  at: Date
  /** An origin. */
  site: string
  visitorId: string
  email: string | undefined
  ids: AdIds
  /** `value` is in major units. */
  price: { currency: string; value: number } | undefined
}

export interface Sale extends Pick<Order, 'kind' | 'accountId' | 'productId'> {
  method: string | null
  /** The page that the checkout was opened from, if the browser has said. */
  screen: string | null
}

export interface Report {
  ad: AdReport
  /** For product analytics alone. */
  sale: Sale | undefined
}

/** A pixel, or an Amplitude project. */
export interface Target {
  id: string
  origin: string
  token: string | undefined
  testCode: string | undefined
}

export type Verdict =
  | { is: 'sent' }
  /** Trying again may help. */
  | { is: 'postponed'; error: string }
  /** With `blames: 'event'`, the batch's other events may be sound. */
  | { is: 'rejected'; error: string; blames: 'event' | 'account' }

export interface Service {
  /** After this it would no longer merge a late copy with the browser's. */
  mergesForHours: number
  needsToken: boolean
  idIn(trackers: Trackers, askedPixelId: string | undefined): string | undefined
  originFor(trackers: Trackers): string
  /** Throws when there is no answer. */
  send(target: Target, reports: Report[]): Promise<Verdict>
}

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex')

export const isBusy = (status: number): boolean => status >= 500 || status === 429 || status === 408
