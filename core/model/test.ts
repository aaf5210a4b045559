import type { AccentColor, Image } from './copy.ts'

/** `{type}` in the test routes. `iq` has right answers; the other two rank categories. */
export const testTypes = ['iq', 'intelligence', 'archetype'] as const
export type TestType = (typeof testTypes)[number]

/** As a test document and the list of tests name them. */
export const testDefinitionTypes = {
  iq: 'iq_test',
  intelligence: 'intelligence_type_test',
  archetype: 'archetype_type_test',
} as const satisfies Record<TestType, string>

/** What a visitor may know of a category before paying. */
export interface Category {
  id: string
  name: string
  tagline: string
  emoji?: string
  image?: Image
  color?: AccentColor
}

/** The public side of a funnel's test. */
export interface TestOutline {
  id: string
  type: TestType
  name: string
  description?: string
  /** The block that runs it. */
  blockId: string
  /** Its questions, without the breaks between them. */
  stepIds: string[]
  /** In the order that settles ties. Empty for a test with right answers. */
  categories: Category[]
}

export interface Band {
  id: string
  /** Inclusive. The first band that holds a score is its band. */
  min: number
  max: number
  label: string
  recommendation: string
}

export interface CategoryTexts {
  id: string
  description: string
  strengths: string[]
  blindSpots: string[]
  whatToTry: string[]
}

/** The part of a funnel version that never leaves the server: the key, the table and what is sold. */
export interface ScoringPart {
  /** Tells apart two tests that carry one id, and finds one test in several funnels. */
  documentId: string
  /** By step id. */
  correctAnswers: Record<string, string>
  /** The score for 0, 1, 2… right answers. */
  results: number[]
  classification: Band[]
  scoreLabel: string
  /** Mean 100 and deviation 15, so a bell curve, a percentile and a certificate apply. */
  isIqScale: boolean
  categories: CategoryTexts[]
  disclaimer: string
}
