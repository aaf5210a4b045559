import { gunzipSync } from 'node:zlib'
import { afterEach, expect, test, vi } from 'vitest'
import { openAmplitude } from './amplitude.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('Amplitude’s SDK uploads after 30 seconds or 30 events, to the chosen data centre', async () => {
  const uploads = []
  vi.stubGlobal('document', new EventTarget())
  vi.stubGlobal('navigator', { onLine: true })
  vi.stubGlobal('fetch', async (url, { body }) => {
    const { events } = JSON.parse(typeof body === 'string' ? body : gunzipSync(body))
    uploads.push([url, events.length])
    return Response.json({ code: 200 })
  })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  const opening = openAmplitude({
    project: { apiKey: 'key', zone: 'EU' },
    quiz: { funnelId: 'iq' },
    visit: { visitor_id: 'visitor' },
    userProperties: { environment: 'prod' },
    isAllowed: () => true,
  })
  await vi.advanceTimersByTimeAsync(100)
  const amplitude = await opening
  let sent = 0
  async function send(count, thenWaitMs) {
    for (let each = 0; each < count; each++)
      amplitude.send({ name: 'welcome_view', properties: {}, id: `e${sent++}`, at: Date.now() })
    await vi.advanceTimersByTimeAsync(thenWaitMs)
  }
  const url = 'https://api.eu.amplitude.com/2/httpapi'

  await send(1, 29_000)
  expect(uploads).toEqual([])
  await send(0, 1100)
  // With the user's properties.
  expect(uploads.splice(0)).toEqual([[url, 2]])

  await send(29, 1000)
  expect(uploads).toEqual([])
  await send(1, 1000)
  await vi.waitFor(() => expect(uploads).toEqual([[url, 30]]))
})
