// A stand-in for a team's GrowthBook, or its proxy: features, remote evaluation and the stream.

import { GrowthBook } from '@growthbook/growthbook'
import { Hono } from 'hono'
import { streamSSE } from 'hono/streaming'
import { serveOnLoopback } from './app-services.ts'

/** As its proxy answers: a value for each feature, and a rule only to tell of a draw. */
function evaluated(features, { attributes, forcedVariations, forcedFeatures, url }) {
  const client = new GrowthBook({ features, attributes, forcedVariations, url })
  client.setForcedFeatures(new Map(forcedFeatures))
  const answers = Object.keys(features).map((key) => {
    const { value, experiment, experimentResult: result } = client.evalFeature(key)
    return [
      key,
      { defaultValue: value, ...(result && { rules: [{ force: value, tracks: [{ experiment, result }] }] }) },
    ]
  })
  return { features: Object.fromEntries(answers) }
}

export async function startGrowthBook(features, { isRemote = false } = {}) {
  const clientKey = 'sdk-standIn'
  const state = { features, hangs: false, evaluations: [], streams: new Set() }
  const headers = { 'x-sse-support': 'enabled' }
  const app = new Hono()
  app.use(async (http, next) => {
    if (state.hangs) await new Promise(() => {})
    return http.req.path.endsWith(`/${clientKey}`) ? next() : http.json({ error: 'Invalid API Key' }, 400)
  })
  app.get('/api/features/:key', (http) =>
    isRemote
      ? http.json({ error: 'Remote evaluation required' }, 400)
      : http.json(
          { status: 200, features: state.features, dateUpdated: new Date().toISOString() },
          200,
          headers,
        ),
  )
  app.post('/api/eval/:key', async (http) => {
    const asked = await http.req.json()
    const isSound = isRemote && typeof asked.attributes === 'object' && Array.isArray(asked.forcedFeatures)
    if (!isSound) return http.json({ error: 'Not a remote evaluation' }, 400)
    state.evaluations.push(asked.attributes)
    return http.json(evaluated(state.features, asked), 200, headers)
  })
  app.get('/sub/:key', (http) =>
    streamSSE(http, async (stream) => {
      state.streams.add(stream)
      await stream.write(':\n\n')
      await new Promise((resolve) => stream.onAbort(resolve))
      state.streams.delete(stream)
    }),
  )
  const server = await serveOnLoopback(app.fetch)
  return Object.assign(state, server, {
    env: {
      GROWTHBOOK_API_HOST: server.url,
      GROWTHBOOK_CLIENT_KEY: clientKey,
      GROWTHBOOK_REMOTE_EVAL: isRemote ? 'on' : 'off',
    },
    async change(next, event = 'features') {
      state.features = next
      const data = event === 'features' ? JSON.stringify({ features: next }) : 'updated'
      for (const stream of state.streams) await stream.writeSSE({ event, data })
    },
  })
}
