import type { Problem } from '../model/compiled.ts'
import type { QuizPart } from '../model/quiz.ts'
import type { SalePart } from '../model/sale.ts'
import type { SitePart } from '../model/site.ts'

export interface DocumentRef {
  id: string
  type: string
}

export type PreviewPlace =
  | { kind: 'landing' | 'checkout' | 'password' | 'welcome' }
  /** `wording` is the index of the condition whose own wording is to be shown. */
  | { kind: 'step'; stepId: string; wording?: number }
  | { kind: 'paywall' | 'discount'; isExpired: boolean }
  | { kind: 'offer'; offerId: string; isIos: boolean }

/** One state of one screen that a preview can open directly. */
export interface PreviewScreen {
  key: string
  group: string
  title: string
  /** Tells one state of a screen from another. */
  detail?: string
  place: PreviewPlace
  /** Where it is edited. A share link is not told. */
  document?: DocumentRef | undefined
}

/** A funnel's draft in one language. It never holds the scoring part, which has the answer key. */
export interface PreviewContent {
  language: string
  languages: string[]
  quiz: QuizPart
  sale: SalePart
  site: SitePart
  screens: PreviewScreen[]
}

export interface StaffPreview extends PreviewContent {
  /** The funnel's `_id`. */
  funnel: string
  funnels: { id: string; title: string }[]
  problems: Problem[]
  /** The key of the screen that shows the document asked for. */
  documentScreen?: string | undefined
  /** That document is in no funnel, and stands in this one for the preview alone. */
  isBorrowed: boolean
  /** When an experiment's arm is on show, all of that experiment's. */
  arms?: Choice[] | undefined
  /** The values of the features that the arm sets. */
  features?: Record<string, unknown> | undefined
}

export interface SharedPreview extends PreviewContent {
  expiresAt: string
}

export interface Choice {
  value: string
  title: string
}

/** What the page tells the Studio around it, for the Studio's own controls. */
export interface PreviewOutline extends Pick<
  StaffPreview,
  'funnel' | 'funnels' | 'screens' | 'problems' | 'isBorrowed' | 'arms'
> {
  language: string
  languages: Choice[]
  regions: Choice[]
  landings: Choice[]
}

/** Posted between the Studio and the page in its frame, which share an origin. */
export type PreviewMessage =
  | { type: 'preview/outline'; outline: PreviewOutline }
  | { type: 'preview/stored' }
  | { type: 'preview/typed'; document: Record<string, unknown> | undefined }
