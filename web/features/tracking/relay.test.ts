import { expect, test, vi } from 'vitest'
import { relayTo } from './relay.ts'

function setUp(consent, open?) {
  const got = []
  const state = { consent, isPaused: false }
  const events = []
  const opening = vi.fn(
    open ?? (async () => ({ send: ({ name }) => got.push(name), onConsent: (isGiven) => got.push(isGiven) })),
  )
  const relay = relayTo(
    opening,
    events,
    () => state.consent,
    () => state.isPaused,
  )
  async function change(changes, ...names) {
    Object.assign(state, changes)
    events.push(...names.map((name) => ({ name })))
    relay()
    await new Promise(setImmediate)
  }
  return { got, opening, change }
}

test('nothing loads before consent, and then what waited is sent once', async () => {
  const { got, opening, change } = setUp('unanswered')
  await change({}, 'a')
  expect(opening).not.toHaveBeenCalled()
  await change({ consent: 'given' })
  await change({}, 'b')
  expect([got, opening.mock.calls.length]).toEqual([['a', 'b'], 1])
})

test('what happened during a refusal is never sent', async () => {
  const { got, change } = setUp('given')
  await change({}, 'a')
  await change({ consent: 'refused' }, 'b')
  await change({ consent: 'given' }, 'c')
  expect(got).toEqual(['a', false, true, 'c'])
})

test('consent withdrawn while the code loads sends nothing', async () => {
  const { got, change } = setUp('given')
  await Promise.all([change({}, 'a'), change({ consent: 'refused' })])
  expect(got).toEqual([false])
})

test('nothing loads or is sent during a pause', async () => {
  const { got, opening, change } = setUp('given')
  await change({ isPaused: true }, 'a')
  expect(opening).not.toHaveBeenCalled()
  await change({ isPaused: false })
  await change({ isPaused: true }, 'b')
  expect(got).toEqual(['a'])
})

test('a service that throws does not stop the page, and is not given that event again', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const send = vi.fn(({ name }) => JSON.parse(name))
  const { change } = setUp('given', async () => ({ send }))
  await change({}, 'not json')
  await change({}, '1')
  expect([send.mock.calls.length, warn.mock.calls.length]).toEqual([2, 1])
})
