import { gunzipSync } from 'node:zlib'
import type { BrowserContext } from '@playwright/test'
import { weakReference } from '#core/patches/new-patch.ts'
import { copy } from '#scripts/starter/build/text.ts'
import { startTrackerScripts } from '../stand-ins/tracker-scripts.ts'
import { startTrackers } from '../stand-ins/trackers.ts'
import { test as base } from './browser-test.ts'
import { startServer } from './running-server.ts'
import { smallFunnel } from './small-funnel.ts'

function healthFunnel(id: string, adEvents?: string) {
  return smallFunnel(id).map((document) => {
    if (document._type === 'funnel') return { ...document, isHealthRelated: true, adEvents }
    return document._id.endsWith('-email') ? { ...document, consentText: copy('I agree.') } : document
  })
}

const experiment = {
  _id: 'experiment-rest',
  _type: 'experiment',
  title: 'Wording',
  experimentId: 'wording',
  funnel: weakReference('funnel-rest'),
  kind: 'copy',
  status: 'running',
  coverage: 100,
  arms: [
    { _type: 'experimentArm', _key: 'a', title: 'As it is', weight: 50 },
    {
      _type: 'experimentArm',
      _key: 'b',
      title: 'Shorter',
      weight: 50,
      patches: [
        {
          _key: 'heading',
          _type: 'fieldPatch',
          target: weakReference('step-rest-sleep'),
          path: 'heading',
          copy: copy('Your nights?'),
        },
      ],
    },
  ],
}

/** Hands every request for another host to a stand-in on this machine, and lists it. */
export async function recordTraffic(context: BrowserContext, { scripts, amplitude }) {
  const traffic: { host: string; text: string }[] = []
  await context.route(/^https?:\/\/(?!localhost[:/]|127\.0\.0\.1[:/])/, async (route) => {
    const request = route.request()
    const { host, pathname, search } = new URL(request.url())
    const [headers, bytes] = [request.headers(), request.postDataBuffer()]
    const body = (bytes && headers['content-encoding'] ? gunzipSync(bytes) : bytes)?.toString()
    traffic.push({ host, text: [request.url(), headers.referer, body].join(' ') })
    const standIn = host === 'api2.amplitude.com' ? amplitude.url : `${scripts.url}/${host}`
    const answer = await fetch(standIn + pathname + search, { method: request.method(), body })
    await route.fulfill({
      status: answer.status,
      contentType: answer.headers.get('content-type') ?? 'text/plain',
      headers: { 'access-control-allow-origin': '*' },
      body: await answer.text(),
    })
  })
  return traffic
}

/**
 * A server with every tracker set up, and three small funnels: `rest`, which runs an experiment, and the health
 * funnels `insomnia`, with ad events on, and `apnoea`. In each, answering `badly` leads to the step `naps`.
 */
export const test = base.extend({
  // A request that a closing page makes can slip past the routes. With no other name resolving, it goes nowhere.
  launchOptions: [
    ({ launchOptions }, use) => {
      const noOtherHosts = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1'
      return use({ ...launchOptions, args: [...launchOptions.args, '--no-proxy-server', noOtherHosts] })
    },
    { scope: 'worker' },
  ],
  standIns: [
    async ({}, use) => {
      const [trackers, scripts] = await Promise.all([startTrackers(), startTrackerScripts()])
      await use({ ...trackers, scripts })
      scripts.close()
      await trackers.close()
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ standIns: { env, ids } }, use) => {
      const server = await startServer(env)
      const documents = [
        ...smallFunnel('rest'),
        experiment,
        ...healthFunnel('insomnia', 'on'),
        ...healthFunnel('apnoea'),
      ]
      const set = {
        pixelId: ids.metaPixel,
        otherPixelIds: [ids.metaIqPixel],
        tiktokPixelId: ids.tiktokPixel,
        tagManagerId: 'GTM-STANDIN',
        amplitudeApiKey: ids.amplitudeKey,
      }
      await server.store.mutate([
        ...documents.map((create) => ({ create })),
        { patch: { id: 'siteSettings', set } },
      ])
      await server.contentStatus()
      await use(server)
      await server.stop()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  traffic: [
    async ({ context, standIns }, use) => {
      const { meta, tiktok, amplitude, scripts } = standIns
      for (const kept of [meta.events, tiktok.events, amplitude.events, ...Object.values(scripts.hits)])
        kept.length = 0
      await use(await recordTraffic(context, standIns))
      await context.unrouteAll({ behavior: 'ignoreErrors' })
    },
    { auto: true },
  ],
})
