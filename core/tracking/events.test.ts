import { expect, test } from 'vitest'
import { answersOf, plainStep, question, quizOf, when } from '#tests/support/quiz-builders.ts'
import { replay } from '../quiz/replay.ts'
import { destinationsOf } from './destinations.ts'
import { heldEvents } from './held-events.ts'
import { adEventOf, analyticsEventOf } from './outside-events.ts'
import { configuredTrackers, metaPixelOf, trackersFor } from './trackers.ts'

const steps = quizOf(
  question('sleep'),
  question('naps', { conditions: [{ effect: 'show', ...when('sleep', 'no') }] }),
  plainStep('name', 'name'),
  plainStep('pause'),
  plainStep('wait', 'break_loader'),
  plainStep('work', 'processing'),
  plainStep('level', 'dashboard_static'),
  plainStep('teaser', 'dashboard_static', { locked: [] }),
  plainStep('plan', 'dashboard'),
)
const funnel = (common = {}, funnelId = 'sleep') => ({ ...steps, funnelId, common })
const health = (adEvents?) => funnel({ isHealthRelated: true, adEvents })
const site = {
  pixels: { default: '1', iq: '2' },
  trackers: {
    otherPixelIds: ['3'],
    tiktokPixels: { default: 'T1', iq: 'T2' },
    tagManagerId: 'GTM-TEST',
    amplitude: { apiKey: 'key', zone: 'US' },
  },
}
const paid = { order_id: 'o1', subscription: 'month', payment_method: 'solid', screen: 'paywall' }
const purchase = { name: 'purchase', properties: { ...paid, currency: 'JPY', value: 1980 } }
const view = (step) => ({ name: 'step_view', properties: { step, previous: 'naps' } })
const answer = { name: 'step_answer', properties: { step: 'sleep', values: ['no'] } }

test.each([
  ['funnel_start', 'ViewContent'],
  ['email_screen_view', 'Contact'],
  ['paywall_view', 'CompleteRegistration'],
  ['paywall_continue_tap', 'AddToCart'],
])('%s becomes %s, with none of its properties', (name, adName) => {
  const event = { name, properties: { screen: 'paywall' } }
  expect(adEventOf(event, 'v1')).toEqual({ name: adName, id: `v1-${adName}`, data: {} })
})

test('a purchase gives an ad network its currency and value, and the analytics service three properties', () => {
  expect(adEventOf(purchase, 'v1')).toEqual({
    name: 'Purchase',
    id: 'o1',
    data: { currency: 'JPY', value: 1980 },
  })
  expect(analyticsEventOf(purchase, funnel()).properties).toEqual({
    subscription: 'month',
    payment_method: 'solid',
    screen: 'paywall',
  })
})

test.each([
  ['sleep', 'questionnaire_view'],
  ['naps', 'questionnaire_view'],
  ['pause', 'info_screen_view'],
  ['wait', 'interim_screen_view'],
  ['work', 'creating_plan_view'],
  ['level', 'adhd_profile_view'],
  ['teaser', 'result_teaser_view'],
  ['plan', 'plan_ready_view'],
])('the analytics service gets a view of the step %s as %s', (step, name) => {
  expect(analyticsEventOf(view(step), funnel())).toEqual({ name, properties: { step } })
})

test('no outside service gets an answer, nor a conditional step of a health funnel', () => {
  expect([adEventOf(answer, 'v1'), adEventOf(view('naps'), 'v1')]).toEqual([undefined, undefined])
  expect(analyticsEventOf(answer, funnel())).toBeUndefined()
  expect(analyticsEventOf(view('naps'), health('on'))).toBeUndefined()
})

test('consent releases the answers on the path and the way through a conditional step, and nothing typed', () => {
  const { visited } = replay(steps, answersOf({ sleep: 'no', naps: 'yes', name: 'Robin', pause: 'seen' }))
  const timeOn = new Map(Object.entries({ sleep: 100, naps: 200, name: 300 }))
  const released = heldEvents(steps, visited, timeOn)
  expect(released.map(({ properties }) => properties)).toEqual([
    { step: 'sleep', values: ['no'] },
    { step: 'naps', previous: 'sleep', was_held: true },
    { step: 'naps', values: ['yes'] },
    { step: 'name', previous: 'naps', previous_ms: 200, was_held: true },
  ])
  expect(released.flatMap((event) => analyticsEventOf(event, health()) ?? [])).toEqual([])
})

test.each([
  ['sleep', undefined, '1', 'T1'],
  ['iq-2', undefined, '2', 'T2'],
  ['sleep', '3', '3', 'T1'],
  ['sleep', '2', '2', 'T1'],
  ['iq', '666', '2', 'T2'],
])('the funnel %s, by a link with pixel_id %s, reports to %s and %s', (funnelId, asked, meta, tiktok) => {
  const trackers = configuredTrackers(site, funnelId)
  expect([metaPixelOf(trackers, asked), trackers.tiktokPixelId]).toEqual([meta, tiktok])
})

test.each([
  ['an ordinary funnel', funnel(), ['both', 'both', 'browser']],
  ['one with ad events off', funnel({ adEvents: 'off' }), ['adsOff', 'adsOff', 'adsOff']],
  ['a health funnel', health(), ['adsOff', 'adsOff', 'adsOff']],
  ['a health funnel with ad events on', health('on'), ['server', 'server', 'health']],
])('health-ads: how a purchase on %s reaches Meta, TikTok and the tag manager', (_name, quiz, ways) => {
  expect(destinationsOf(purchase, site, quiz).map(({ way }) => way)).toEqual(['browser', 'both', ...ways])
  expect(trackersFor(site, quiz).metaPixelIds.length > 0).toBe(ways[0] !== 'adsOff')
})
