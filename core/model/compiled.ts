import type { RunningExperiment } from '../experiments/model.ts'
import type { QuizPart } from './quiz.ts'
import type { SalePart } from './sale.ts'
import type { SitePart, SiteServerPart } from './site.ts'
import type { ScoringPart } from './test.ts'

export interface Problem {
  /** An error keeps the last good version serving; a warning does not. */
  severity: 'error' | 'warning'
  /** The check that found it. */
  rule: string
  /** One plain sentence, for an editor. */
  message: string
  documentId: string
  documentType: string
  /** A Studio path to the field, such as `options[_key=="a1"].text`. Empty for the whole document. */
  path: string
}

/** A version's parts, by name. */
export interface Parts {
  quiz: QuizPart
  sale: SalePart
  scoring: ScoringPart
  site: SitePart
  siteServer: SiteServerPart
}

export interface CompiledSite {
  /** The first is the default. */
  languages: [string, ...string[]]
  parts: Record<string, Pick<Parts, 'site' | 'siteServer'>>
}

export interface CompiledFunnel {
  /** Earlier ids, which redirect here. */
  formerIds: string[]
  /** On a clone that visitors from these countries get when they follow its parent's link. */
  takesOver?: { documentId: string; countries: string[] }
  /** The first is the default. */
  languages: [string, ...string[]]
  /** `scoring` is there when the funnel runs a test. */
  parts: Record<string, Pick<Parts, 'quiz' | 'sale'> & { scoring?: ScoringPart }>
  /** Those that are running on it. */
  experiments?: RunningExperiment[]
  /** The parts of each combination of their arms, by `combinationKey`. */
  armParts?: Record<string, CompiledFunnel['parts']>
  /** The `_id` of the funnel that beat this one in an experiment, and now answers at its link. */
  leadsTo?: string
}

/** `compiled` is absent exactly when `problems` holds an error. */
export interface Outcome<Compiled> {
  problems: Problem[]
  compiled?: Compiled
}

export interface FunnelOutcome extends Outcome<CompiledFunnel> {
  documentId: string
  /** The id in its address. Empty when the document has none. */
  funnelId: string
}

export interface CompiledContent {
  site: Outcome<CompiledSite>
  funnels: FunnelOutcome[]
}
