import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { reportRoutes } from '#core/api/report-routes.ts'
import { line } from '#scripts/starter/build/text.ts'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { reports } from '#server/reports/tables.ts'
import { agreeingWith, answersWith, birdsTest, funnelRunning } from '../support/scored-tests.ts'
import { startTestApi } from '../support/test-api.ts'
import { codeOf, logIn, newAddress, pay, registered, registerRoute, syncRoute } from './buyers.ts'

const byId = (documents, id) => documents.find(({ _id }) => _id === id)
const starter = starterDocuments()
const [iq, secondIq, intelligence] = ['iq', 'iq-2', 'intelligence'].map((id) => byId(starter, `test-${id}`))
const report = 'POST /web/iq-tests/report'
const altReport = 'POST /web/iq-tests/alt-report'
const one = 'GET /profile/reports/:id'
const password = 'Correct-horse-1'

let api
beforeAll(async () => (api = await startTestApi()))
afterAll(() => api.close())

const taken = (right, more = {}) => ({
  test_id: iq.id,
  timestamp: 1,
  answers: answersWith(iq, right),
  ...more,
})
const listOf = async (browser) => (await browser.ok('GET /profile/tests/all')).reports

async function subscriber(fields) {
  const buyer = await registered(api, fields)
  await pay(buyer.browser, buyer.email)
  return buyer
}

async function visitTo(funnel) {
  const { version } = await api.client().ok('GET /funnels/:funnel/version', { funnel })
  return { visitor_id: randomUUID(), funnel, version, language: 'en' }
}

/** Another browser that has given this address, and sent a result with no session. */
async function sentFromElsewhere(email, result = taken(15)) {
  const browser = api.client()
  const { customer_guid } = await browser.ok(syncRoute, { login: email, client_id: email })
  return { browser, ...(await browser.ok(altReport, { ...result, customer_guid })) }
}

describe('the list of tests', () => {
  test('holds each type’s live tests with their steps, and nothing to score them by', async () => {
    const lists = await Promise.all(
      ['iq', 'intelligence', 'archetype'].map((type) => api.client().ok(`GET /web/${type}-tests`)),
    )
    expect(lists.flat().map(({ type, funnel_id, config }) => [type, funnel_id, config.steps.length])).toEqual(
      [
        ['iq_test', 'iq', 30],
        ['iq_test', 'iq-2', 30],
        ['intelligence_type_test', 'intelligence', 45],
        ['archetype_type_test', 'archetype', 48],
      ],
    )
    expect(lists[0][0].id).toBe(lists[0][1].id)
    expect(JSON.stringify(lists)).not.toMatch(/"(correct_?answer|classification|results|strengths)/i)
  })

  test('starts with the test of the funnel that the request names', async () => {
    const [first] = await api.client().ok('GET /web/iq-tests', { funnel_link: 'example.com/flow/iq-2' })
    expect(first.funnel_id).toBe('iq-2')
  })
})

describe('a result', () => {
  test('is scored on the server, and its answer holds only an id', async () => {
    const { browser } = await subscriber({ metadata: { name: 'Robin' } })
    const answer = await browser.ok(
      report,
      taken(21, { score: 145, correct_answers: 30, seconds_taken: 600 }),
    )
    expect(Object.keys(answer)).toEqual(['id'])
    expect(reportRoutes[one].output.parse(await browser.ok(one, answer))).toMatchObject({
      score: 118,
      correctAnswers: 21,
      band: { id: 'highAverage' },
      holder_name: 'Robin',
      seconds_taken: 600,
      taken_at: api.now().toISOString(),
      is_self_reported: false,
      has_certificate: true,
    })
  })

  test('is scored by the second key when its visit is to the second IQ funnel', async () => {
    const { browser } = await subscriber()
    const answers = Object.entries(answersWith(secondIq, 30)).map(([stepId, value]) => ({ stepId, value }))
    await browser.ok(report, { test_id: iq.id, answers, visit: await visitTo('iq-2') })
    expect(await listOf(browser)).toMatchObject([
      { score: 145, result: [{ name: 'veryGifted', score: 145 }] },
    ])
  })

  test('ranks categories, each with its texts', async () => {
    const { browser } = await subscriber()
    const answers = agreeingWith(intelligence, [4, 7, 16])
    const sent = await browser.ok('POST /web/intelligence-tests/report', {
      test_id: intelligence.id,
      answers,
    })
    const { outcomes, has_certificate } = reportRoutes[one].output.parse(await browser.ok(one, sent))
    expect([outcomes.length, has_certificate]).toEqual([9, false])
    expect(outcomes[0]).toMatchObject({
      id: 'musical',
      tagline: 'Music Smart',
      score: 2,
      max_score: 5,
      percent: 40,
    })
    expect(outcomes[1].id).toBe('spatial')
    expect(outcomes[0].what_to_try.length).toBeGreaterThan(1)
  })

  test('with a score and no answers is stored as self-reported, if the table agrees', async () => {
    const { browser } = await subscriber()
    const sent = { test_id: iq.id, timestamp: 1, score: 100, correct_answers: 15 }
    expect(await codeOf(browser.call(report, { ...sent, score: 101 }))).toBe(400001)
    await browser.ok(report, sent)
    expect(await listOf(browser)).toMatchObject([
      { type: 'iq', score: 100, correctAnswers: 15, is_self_reported: true },
    ])
  })

  test('is stored once however often it is sent, at once and by either route; a retake is another', async () => {
    const { browser, uuid } = await subscriber()
    const sends = [1, 2, 3].flatMap(() => [
      browser.ok(report, taken(9)),
      browser.ok(altReport, taken(9, { customer_guid: uuid })),
    ])
    expect(new Set((await Promise.all(sends)).map(({ id }) => id)).size).toBe(1)
    await browser.ok(report, taken(10, { timestamp: 2 }))
    expect((await listOf(browser)).map(({ score }) => score)).toEqual([85, 83])
  })

  test('gets an id that does not tell whether two sets of answers scored alike', async () => {
    const { browser } = await registered(api)
    const sent = []
    for (const value of 'abcd')
      sent.push(await browser.ok(report, taken(0, { answers: { puzzle_1: value } })))
    expect(new Set(sent.map(({ id }) => id)).size).toBe(4)
    const listed = (await listOf(browser)).map((each) => JSON.stringify({ ...each, id: '' }))
    expect(new Set(listed).size).toBe(1)
  })

  test('that is malformed is refused with the cause, and nothing is stored', async () => {
    const { browser } = await registered(api)
    const refusals = [
      [taken(1, { test_id: 'nothing' }), 'test_id'],
      [taken(1, { test_id: intelligence.id }), 'test_id'],
      [taken(1, { visit: await visitTo('adhd') }), 'version that visit names'],
      [taken(1, { answers: { puzzle_1: 'z' } }), 'puzzle_1'],
      [
        taken(1, { answers: Array.from({ length: 1001 }, () => ({ stepId: 'a', value: 'a' })) }),
        'at most 1000',
      ],
      [taken(1, { holder_name: 'x'.repeat(101) }), 'holder_name'],
    ]
    for (const [sent, cause] of refusals) {
      expect((await browser.call(report, sent)).error).toEqual({
        code: 400001,
        message: expect.stringContaining(cause),
      })
    }
    expect(await listOf(browser)).toEqual([])
    expect(await codeOf(api.client().call(report, taken(1)))).toBe(401020)
    for (const customer_guid of ['nobody', randomUUID()]) {
      expect(await codeOf(browser.call(altReport, taken(1, { customer_guid })))).toBe(401062)
    }
  })
})

describe('a result sent with no session', () => {
  test('before sign-up is in the account afterwards', async () => {
    const email = newAddress()
    const { browser, id } = await sentFromElsewhere(email)
    await browser.ok(registerRoute, { login: email, client_id: email })
    expect(await listOf(browser)).toMatchObject([{ id }])
  })

  test('for an existing account waits until that browser signs in', async () => {
    const owner = await subscriber({ password })
    const { browser, id } = await sentFromElsewhere(owner.email)
    await logIn(api.client(), owner.email, password)
    expect(await listOf(owner.browser)).toEqual([])
    expect(await codeOf(owner.browser.call(one, { id }))).toBe(401062)
    await logIn(browser, owner.email, password)
    expect(await listOf(owner.browser)).toMatchObject([{ id, score: 100 }])
  })

  test('reaches an existing account that its browser pays for, whether it was sent before or after', async () => {
    const { email, uuid } = await registered(api)
    const { browser } = await sentFromElsewhere(email)
    await pay(browser, email)
    await browser.ok(altReport, taken(16, { customer_guid: uuid }))
    await api.settle()
    const mailApp = api.client()
    await mailApp.ok('POST /auth/web/link', await api.mailedLink(email))
    expect((await listOf(mailApp)).map(({ score }) => score)).toEqual([103, 100])
  })
})

describe('a corrected address', () => {
  async function mistyped() {
    const first = await registered(api)
    return { ...first, ...(await first.browser.ok(report, taken(15))) }
  }

  test('takes the result with it, once', async () => {
    const { browser, email, uuid, id } = await mistyped()
    await browser.ok(registerRoute, { login: newAddress(), client_id: email })
    expect(await browser.ok(report, taken(15))).toEqual({ id })
    expect(await listOf(browser)).toMatchObject([{ id }])
    expect((await api.db.select().from(reports)).filter(({ accountId }) => accountId === uuid)).toEqual([])
  })

  test('that has an account gets the result at sign-in', async () => {
    const owner = await subscriber({ password })
    const { browser, email, id } = await mistyped()
    await browser.ok(syncRoute, { login: owner.email, client_id: email })
    expect(await listOf(owner.browser)).toEqual([])
    await logIn(browser, owner.email, password)
    expect(await listOf(owner.browser)).toMatchObject([{ id }])
  })

  test('takes a result that was waiting under someone else’s', async () => {
    const stranger = await registered(api)
    const { browser, id } = await sentFromElsewhere(stranger.email)
    await browser.ok(registerRoute, { login: newAddress(), client_id: stranger.email })
    expect(await listOf(browser)).toMatchObject([{ id }])
  })
})

describe('a report', () => {
  test('shows no result until the account subscribes', async () => {
    const { browser, email } = await registered(api)
    const { id } = await browser.ok(report, taken(15))
    const basics = {
      id,
      type: 'iq',
      test_id: iq.id,
      test_name: expect.any(String),
      taken_at: api.now().toISOString(),
    }
    expect(await browser.ok('GET /profile/tests/all')).toEqual({
      reports: [{ ...basics, is_self_reported: false, is_locked: true }],
      tests: [],
    })
    expect((await browser.call(one, { id })).error).toEqual({
      code: 408001,
      message: 'A subscription unlocks this report.',
    })

    await pay(browser, email)
    const { reports: open, tests } = await browser.ok('GET /profile/tests/all')
    expect(open).toMatchObject([{ is_locked: false, score: 100 }])
    expect(
      tests.map(({ path, is_taken, time_limit_seconds }) => [path, is_taken, time_limit_seconds]),
    ).toEqual([
      ['/flow/iq?start=test', true, 900],
      ['/flow/iq-2?start=test', false, 900],
      ['/flow/intelligence?start=test', false, null],
      ['/flow/archetype?start=test', false, null],
    ])
  })

  test('is its owner’s alone, to read and to name', async () => {
    const [owner, other] = [await subscriber(), await subscriber()]
    const { id } = await owner.browser.ok(report, taken(15, { holder_name: 'Robin' }))
    const rename = 'POST /profile/reports/:id/holder'
    expect(await codeOf(other.browser.call(one, { id }))).toBe(401062)
    expect(await codeOf(other.browser.call(rename, { id, name: 'Sam' }))).toBe(401062)
    expect(await codeOf(owner.browser.call(one, { id: 'not-an-id' }))).toBe(401062)
    expect(await codeOf(api.client().call(one, { id }))).toBe(401020)
    expect((await owner.browser.ok(one, { id })).holder_name).toBe('Robin')
    await owner.browser.ok(rename, { id, name: ' Łucja\n Żak ' })
    expect((await owner.browser.ok(one, { id })).holder_name).toBe('Łucja Żak')
  })

  test('stays readable once the subscription has ended, when no more tests are offered', async () => {
    const { browser, email } = await subscriber({ password })
    const { id } = await browser.ok(report, taken(15))
    const waiting = await sentFromElsewhere(email, taken(3))
    await browser.ok('DELETE /profile/subscriptions/all')
    await api.advance({ days: 32 })
    await logIn(waiting.browser, email, password)
    expect((await waiting.browser.ok('GET /profile')).subscriptions[0].status).toBe('ended')
    // The result that nobody signed in for has been swept away.
    expect(await waiting.browser.ok('GET /profile/tests/all')).toMatchObject({
      reports: [{ id, score: 100 }],
      tests: [],
    })
  })
})

describe('when an editor publishes', () => {
  test('a visitor is scored by the version they began, and their report keeps its texts', async () => {
    const { browser } = await subscriber()
    const visit = await visitTo('iq')
    await api.publish((documents) => {
      const edited = byId(documents, 'test-iq')
      const wrong = answersWith(iq, 0)
      for (const step of edited.steps) step.correct_answer_id = wrong[step.id]
      edited.name = line('Renamed')
    })
    await browser.ok(report, taken(30, { visit }))
    await browser.ok(report, taken(30, { timestamp: 2, visit: await visitTo('iq') }))
    const results = (await listOf(browser)).map(({ score, test_name }) => [score, test_name])
    expect(results).toEqual([
      [0, 'Renamed'],
      [145, iq.name[0].value],
    ])
  })

  test('a new test that ranks categories is offered and scored', async () => {
    const birds = birdsTest()
    await api.publish((documents) =>
      documents.push(birds, funnelRunning(birds, byId(documents, 'funnel-archetype'))),
    )
    const { browser } = await subscriber()
    expect((await browser.ok('GET /profile/tests/all')).tests.at(-1)).toMatchObject({
      name: 'Lark or owl',
      question_count: 4,
    })
    const sent = await browser.ok('POST /web/archetype-tests/report', {
      test_id: 'birds',
      answers: agreeingWith(birds, [1, 2, 4]),
    })
    expect((await browser.ok(one, sent)).outcomes).toMatchObject([
      { name: 'The owl', percent: 100, description: 'All about the owl.' },
      { name: 'The lark', percent: 50 },
    ])
  })
})

test('an account can send 30 results an hour', async () => {
  await api.restart({ RATE_LIMITS: 'on' })
  const { browser } = await registered(api)
  for (let count = 0; count < 30; count++) await browser.ok(report, taken(1))
  const refused = await browser.call(report, taken(1))
  expect([refused.status, refused.error.code]).toEqual([429, 408002])
})
