import { evaluatedPayload } from '../experiments/evaluate.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'

const headers = {
  'Cache-Control': 'no-store',
  'X-SSE-Support': 'enabled',
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'X-SSE-Support',
}

export function featureEndpoints(app: Api): void {
  handle(app, 'GET /features/:key', ({ context, http }) =>
    http.json(context.experiments.payload() as object, 200, headers),
  )

  // What is forced here shapes this answer alone. Pages and prices never read it.
  handle(app, 'POST /eval/:key', ({ context, http, input: { key: _key, ...evaluation } }) =>
    http.json(evaluatedPayload(context.experiments.payload(), evaluation) as object, 200, headers),
  )

  // GrowthBook's SDKs look for the stream outside /api.
  app.get('/sub/:key', (http) =>
    http.body(http.req.method === 'HEAD' ? '' : http.get('context').experiments.streams.open(), 200, {
      ...headers,
      'Content-Type': 'text/event-stream',
      'X-Accel-Buffering': 'no',
    }),
  )
}
