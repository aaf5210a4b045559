import { subscriberTestPath } from '#core/addresses.ts'
import { ApiError } from '#core/api/errors.ts'
import type { OpenTest, TestDefinition } from '#core/api/report-routes.ts'
import type { FunnelLocator } from '#core/api/visit.ts'
import { compareText } from '#core/content/raw.ts'
import { plainText } from '#core/model/copy.ts'
import { testDefinitionTypes, testTypes, type TestType } from '#core/model/test.ts'
import { questionsOf, type ScoredTest } from '#core/scoring/test-result.ts'
import type { FunnelContent, LiveContent } from '../versions/live-content.ts'

export type FunnelTest = FunnelContent & ScoredTest

export async function testOf(content: LiveContent, funnel: FunnelContent | undefined) {
  const test = funnel?.quiz.test
  const scoring = test && (await content.scoringAt(funnel.version, funnel.language))
  return scoring && ({ ...funnel, test, scoring } satisfies FunnelTest)
}

/** A test that several funnels run is listed once, under the first of them. */
async function distinctTests(content: LiveContent, funnels: FunnelContent[]): Promise<FunnelTest[]> {
  const tests = new Map<string, FunnelTest>()
  for (const found of await Promise.all(funnels.map((funnel) => testOf(content, funnel)))) {
    if (found && !tests.has(found.scoring.documentId)) tests.set(found.scoring.documentId, found)
  }
  return [...tests.values()]
}

/** By type, and within one the funnel named after the type comes first. */
async function liveFunnels(content: LiveContent, language?: string): Promise<FunnelContent[]> {
  const rank = ({ quiz, funnelId }: FunnelContent) =>
    testTypes.indexOf(quiz.test?.type ?? 'iq') * 2 + (funnelId === quiz.test?.type ? 0 : 1)
  return (await content.liveFunnels(language)).sort(
    (a, b) => rank(a) - rank(b) || compareText(a.funnelId, b.funnelId),
  )
}

export const liveTests = async (content: LiveContent, language?: string) =>
  distinctTests(content, await liveFunnels(content, language))

/** The test of the funnel that the request names, or else of the host's default funnel, comes first. */
export async function testsOfType(
  content: LiveContent,
  type: TestType,
  locator: FunnelLocator,
  host: string,
) {
  // Only its prices are withdrawn: a test that was begun in it is still scored by it.
  const named = await content.locate(locator, host, { evenIfWithdrawn: true })
  const tests = await distinctTests(content, [named, ...(await liveFunnels(content, named.language))])
  return tests.filter(({ test }) => test.type === type)
}

/** With `visit`, only the version that it names will do: another's key would give a wrong score. */
export async function findTest(
  content: LiveContent,
  type: TestType,
  { test_id: id, ...locator }: FunnelLocator & { test_id: string },
  host: string,
): Promise<FunnelTest> {
  const { visit } = locator
  const found = (await testsOfType(content, type, locator, host)).find(
    ({ test, version }) => test.id === id && (!visit || version === visit.version),
  )
  if (found) return found
  const where = visit ? 'in the funnel version that visit names' : 'that is published'
  throw new ApiError('validationFailed', `test_id is not the id of an ${type} test ${where}.`)
}

export const definitionOf = (found: FunnelTest): TestDefinition => ({
  id: found.test.id,
  type: testDefinitionTypes[found.test.type],
  funnel_id: found.funnelId,
  config: {
    name: found.test.name,
    steps: questionsOf(found).map(({ id, type, heading, image, answerKey, options }) => ({
      id,
      type,
      heading: plainText(heading),
      heading_image: image?.src,
      answerKey,
      options: options.map((option) => ({ id: option.value, text: option.text, image: option.image?.src })),
    })),
  },
})

export function openTestOf({ test, quiz, funnelId }: FunnelTest, isTaken: boolean): OpenTest {
  const timer = quiz.quiz.find(({ id }) => id === test.blockId)?.timer
  return {
    test_id: test.id,
    type: test.type,
    name: test.name,
    description: test.description ?? null,
    question_count: test.stepIds.length,
    time_limit_seconds: timer?.variant === 'limited' ? timer.value : null,
    is_taken: isTaken,
    path: subscriberTestPath(funnelId),
  }
}
