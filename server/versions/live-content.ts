import type { ContentStatus } from '#core/api/content-routes.ts'
import type { FunnelLocator } from '#core/api/visit.ts'
import type { RunningExperiment } from '#core/experiments/model.ts'
import type { Parts } from '#core/model/compiled.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import type { ContentState } from '#core/publishing/subjects.ts'
import type { Candidate } from './pack-content.ts'

/** A funnel version in one language. */
export interface FunnelContent extends Pick<Parts, 'quiz' | 'sale'> {
  funnelId: string
  version: string
  language: string
}

export interface SiteContent extends Pick<Parts, 'site' | 'siteServer'> {
  version: string
  language: string
}

export interface Media {
  contentType: string
  bytes: Buffer
}

/** What the rest of the server reads of compiled content. Never call the async ones inside a transaction. */
export interface LiveContent {
  /** The live site, from memory, in the nearest language it has. */
  site(language?: string): SiteContent
  /**
   * The version that prices a request. Refuses with `validationFailed` an unknown funnel, and a version
   * that was withdrawn, or not live within the funnel's progress expiry.
   */
  locate(
    locator: FunnelLocator,
    host?: string,
    options?: { evenIfWithdrawn: boolean },
  ): Promise<FunnelContent>
  /** Any version ever made, however old. */
  funnelAt(version: string, language: string): Promise<FunnelContent | undefined>
  /** The key, table and paid-for texts of a version's test. Never hand it to a client. */
  scoringAt(version: string, language: string): Promise<Parts['scoring'] | undefined>
  /** The experiments of a published version, whose id has no arms. */
  experimentsAt(version: string): Promise<RunningExperiment[]>
  /** Those of every live funnel, from memory. */
  runningExperiments(): RunningExperiment[]
  /** By its id, or by an id it used to have. */
  liveFunnel(id: string, language: string): Promise<FunnelContent | undefined>
  /** Every live funnel, in the nearest language it has. */
  liveFunnels(language?: string): Promise<FunnelContent[]>
  /** A published image or file, by its `/media/…` address. */
  media(src: string): Promise<Media | undefined>
  /** What is live and what the checks found, once any compile under way has ended. */
  status(): Promise<ContentStatus>
  /** Makes live what is published now, if it is not yet. Never rejects. */
  refresh(): Promise<void>
  /** The store's documents, drafts included, from a copy in memory that is first brought up to date. Never change them. */
  documents(): Promise<ContentDocument[]>
  /** Calls back with the published documents after each refresh. Returns what stops it. */
  onPublished?(listener: (documents: unknown[]) => void): () => void
  /** What these subjects would be if the content stood so. Nothing goes live. */
  tryOut(state: ContentState, subjects: string[]): Promise<Candidate[]>
}
