import { afterEach, expect, test, vi } from 'vitest'
import { campaignParameters, clickIds } from '#core/tracking/attribution.ts'
import { openOutbox } from './outbox.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

/** `statuses` are the server's answers in turn, with 0 for none. */
function open({ statuses = [], search = '?utm_medium=tiktok&ttclid=click&resume=secret' } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] })
  const [window, document] = [
    new EventTarget(),
    Object.assign(new EventTarget(), { cookie: 'VISITOR_ID=v1' }),
  ]
  const [posts, beacons] = [[], []]
  const globals = {
    window,
    document,
    location: { search },
    addEventListener: window.addEventListener.bind(window),
    navigator: { onLine: true, sendBeacon: (_url, body) => beacons.push(JSON.parse(body)) },
    async fetch(_url, { body }) {
      posts.push(JSON.parse(body))
      const status = statuses.shift() ?? 200
      return status ? { status, text: async () => '' } : Promise.reject(new Error('offline'))
    },
  }
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)
  openOutbox({ visit: { funnel: 'iq' }, parameters: campaignParameters, clickIds, mostInBatch: 50 })
  const hide = (hidden) => Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'))
  return { outbox: window.outbox, posts, beacons, hide }
}

const pass = (ms) => vi.advanceTimersByTimeAsync(ms)
const sent = (batches) => batches.flatMap(({ events }) => events.map(({ properties }) => properties))

test('steps wait for one another, any other event goes at once, and no click id goes with them', async () => {
  const { outbox, posts } = open()
  outbox.show('a')
  await pass(2000)
  outbox.show('b')
  await pass(1000)
  outbox.show(undefined)
  await pass(0)
  expect(posts.map(({ events }) => events.map(({ name }) => name))).toEqual([
    ['step_view', 'step_view'],
    ['quiz_complete'],
  ])
  expect([posts[0].visit, posts[0].attribution]).toEqual([
    { funnel: 'iq', visitor_id: 'v1' },
    { source: 'tiktok' },
  ])
})

test('the tracked part of the query is kept in memory', () => {
  expect(open().outbox.search).toBe('?utm_medium=tiktok&ttclid=click')
})

test('a label holds nothing that would get every batch refused', () => {
  const { outbox } = open({ search: `?ad=a%00b&campaign=${'c'.repeat(199)}🎉` })
  expect(outbox.attribution).toEqual({ ad: 'a b', campaign: 'c'.repeat(199) })
})

test('a batch that fails is sent again under the same ids, and one that is refused is not', async () => {
  const { outbox, posts } = open({ statuses: [0, 503, 429, 400] })
  outbox.add('funnel_start')
  await pass(600_000)
  expect(posts.map(({ events }) => events)).toEqual(Array(4).fill(outbox.events))
})

test('leaving sends everything, in batches that the server accepts', () => {
  const { outbox, beacons, hide } = open()
  for (let step = 0; step < 120; step++) outbox.show(`s${step}`)
  hide(true)
  expect(beacons.map(({ events }) => events.length)).toEqual([50, 50, 20])
})

test('time in the background is not time on the step', async () => {
  const { outbox, hide } = open()
  await pass(1)
  outbox.show('a')
  await pass(400)
  hide(true)
  await pass(60_000)
  hide(false)
  await pass(600)
  outbox.show('b')
  expect(outbox.events.at(-1).properties).toEqual({ step: 'b', previous: 'a', previous_ms: 1000 })
})

test('a held step is in no event, going on or going back', async () => {
  const { outbox, posts } = open()
  for (const step of ['a', 'held', 'a', 'held', 'b']) {
    outbox.show(step, step === 'held')
    await pass(5000)
  }
  expect(sent(posts)).toEqual([{ step: 'a' }, { step: 'b', previous: 'a', previous_ms: 5000 }])
  expect(outbox.timeOn.get('held')).toBe(5000)
})
