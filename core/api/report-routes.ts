import { z } from 'zod'
import { accentColors } from '../model/copy.ts'
import { testDefinitionTypes, testTypes } from '../model/test.ts'
import { longestName } from '../validation.ts'
import { clientId } from './account-fields.ts'
import type { Routes } from './route.ts'
import { funnelLocator } from './visit.ts'

const testType = z.enum(testTypes)
const id = z.string().min(1).max(100)
const mostAnswers = 1000
const holderName = z
  .string()
  .max(longestName)
  .transform((name) => name.replace(/[\s\p{Cc}]+/gu, ' ').trim())
const image = z.object({ src: z.string(), width: z.number(), height: z.number(), alt: z.string() })

/** `name` is a category's id, or for a test with right answers the band's. */
const namedScore = z.object({ name: id, score: z.number() })

const reportBasics = z.object({
  id: z.string(),
  type: testType,
  test_id: z.string(),
  test_name: z.string(),
  taken_at: z.iso.datetime(),
  /** The client sent a score and no answers, so we did not score it. */
  is_self_reported: z.boolean(),
})

const result = z.object({
  /** The band's label, or the top category's name. */
  headline: z.string(),
  /** Highest first. */
  result: z.array(namedScore),
  score: z.number().optional(),
  correctAnswers: z.number().optional(),
})

export const reportSummary = z.discriminatedUnion('is_locked', [
  /** An account that has never subscribed sees that a report is there, and nothing of its result. */
  reportBasics.extend({ is_locked: z.literal(true) }),
  reportBasics.extend({ is_locked: z.literal(false), has_certificate: z.boolean(), ...result.shape }),
])

const band = z.object({ id: z.string(), label: z.string(), min: z.number(), max: z.number() })

const outcome = z.object({
  id: z.string(),
  name: z.string(),
  tagline: z.string(),
  emoji: z.string().optional(),
  image: image.optional(),
  color: z.enum(accentColors).optional(),
  /** Statements agreed with, out of `max_score`. */
  score: z.number(),
  max_score: z.number(),
  percent: z.number(),
  /** Plain text; a blank line parts its paragraphs. */
  description: z.string(),
  strengths: z.array(z.string()),
  blind_spots: z.array(z.string()),
  what_to_try: z.array(z.string()),
})

const fullReport = reportBasics.extend({
  ...result.shape,
  /** Of the texts, which come from the version that the visitor took. */
  language: z.string(),
  holder_name: z.string().nullable(),
  question_count: z.number(),
  /** Null in a self-reported result. */
  answered_count: z.number().nullable(),
  /** As the browser measured it. Null when the test had no timer. */
  seconds_taken: z.number().nullable(),
  has_certificate: z.boolean(),
  disclaimer: z.string(),
})

export const keyedReport = fullReport.extend({
  type: z.literal('iq'),
  score: z.number(),
  correctAnswers: z.number(),
  /** Such as "IQ". */
  score_label: z.string(),
  /** Mean 100 and deviation 15. False for a test on a scale of its own, which has no bell curve. */
  is_iq_scale: z.boolean(),
  band: band.extend({ recommendation: z.string() }),
  /** All of them, in the test's order. */
  bands: z.array(band),
})

export const rankedReport = fullReport.extend({
  type: z.enum(['intelligence', 'archetype']),
  /** Every category, highest first. */
  outcomes: z.array(outcome),
})

export const report = z.discriminatedUnion('type', [keyedReport, rankedReport])

export const openTest = z.object({
  test_id: z.string(),
  type: testType,
  name: z.string(),
  description: z.string().nullable(),
  question_count: z.number(),
  /** Null when it has no deadline. */
  time_limit_seconds: z.number().nullable(),
  is_taken: z.boolean(),
  /** Starts it afresh for a subscriber, and ends on the report. It has no language prefix. */
  path: z.string(),
})

export const testDefinition = z.object({
  id: z.string(),
  type: z.enum(testDefinitionTypes),
  funnel_id: z.string(),
  config: z.object({
    name: z.string(),
    steps: z.array(
      z.object({
        id: z.string(),
        type: z.string(),
        heading: z.string(),
        heading_image: z.string().optional(),
        answerKey: z.string().optional(),
        options: z.array(z.object({ id: z.string(), text: z.string(), image: z.string().optional() })),
      }),
    ),
  }),
})

const answers = z
  .union([z.array(z.object({ stepId: id, value: z.string().max(1000) })), z.record(id, z.string().max(1000))])
  .transform((sent) =>
    Array.isArray(sent) ? sent : Object.entries(sent).map(([stepId, value]) => ({ stepId, value })),
  )
  .refine((list) => list.length <= mostAnswers, `must hold at most ${mostAnswers} answers`)

const sentResult = funnelLocator.extend({
  test_id: z.union([id, z.int().transform(String)]),
  /** When the test ended, by the client's clock. With the rest, it tells a repeat from a retake. */
  timestamp: z.union([z.number(), z.string().max(100)]).optional(),
  /** Scored here. When they are sent, `score`, `correct_answers` and `results` are not read. */
  answers: answers.optional(),
  seconds_taken: z.int().min(0).max(604_800).optional(),
  /** For the certificate. Without it, the account's name is used. */
  holder_name: holderName.optional(),
  score: z.number().optional(),
  correct_answers: z.int().optional(),
  results: z.array(namedScore).max(100).optional(),
  client_id: clientId,
})

/** Never a score: a visitor could otherwise find the key by changing one answer at a time. */
const acknowledgement = z.object({ id: z.string() })
const inLanguage = z.object({ language: z.string().max(20).optional() })

const listTests = {
  summary: 'The live tests of this type, without their keys. That of the named funnel comes first.',
  access: 'public',
  input: funnelLocator,
  output: z.array(testDefinition),
} as const

const sendReport = {
  summary: 'Stores a result for the signed-in account, once however often it is sent.',
  access: 'buyer',
  input: sentResult,
  output: acknowledgement,
} as const

const sendAltReport = {
  summary:
    'Stores a result with no session. For an account that this browser did not make, it waits for sign-in.',
  access: 'public',
  input: sentResult.extend({ customer_guid: id }),
  output: acknowledgement,
} as const

export const reportRoutes = {
  'GET /web/iq-tests': listTests,
  'GET /web/intelligence-tests': listTests,
  'GET /web/archetype-tests': listTests,
  'POST /web/iq-tests/report': sendReport,
  'POST /web/intelligence-tests/report': sendReport,
  'POST /web/archetype-tests/report': sendReport,
  'POST /web/iq-tests/alt-report': sendAltReport,
  'POST /web/intelligence-tests/alt-report': sendAltReport,
  'POST /web/archetype-tests/alt-report': sendAltReport,
  'GET /profile/tests/all': {
    summary: 'The newest 100 reports, and the tests that a current subscriber can take.',
    access: 'buyer',
    input: inLanguage,
    output: z.object({ reports: z.array(reportSummary), tests: z.array(openTest) }),
  },
  'GET /profile/reports/:id': {
    summary: 'One report in full. 401062 for another account’s, 408001 for one that has never subscribed.',
    access: 'buyer',
    input: inLanguage.extend({ id }),
    output: report,
  },
  'POST /profile/reports/:id/holder': {
    summary: 'Sets the name on a report and its certificate.',
    access: 'buyer',
    input: z.object({ id, name: holderName.refine(Boolean, 'must not be empty') }),
    output: z.object({}),
  },
} satisfies Routes

export type Report = z.infer<typeof report>
export type KeyedReport = z.infer<typeof keyedReport>
export type RankedReport = z.infer<typeof rankedReport>
export type ReportSummary = z.infer<typeof reportSummary>
export type OpenTest = z.infer<typeof openTest>
export type TestDefinition = z.infer<typeof testDefinition>
export type SentResult = z.infer<typeof sentResult>
