import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'

export function featureEndpoints(app: Api): void {
  handle(app, 'GET /features/:key', ({ http }) =>
    http.json({ features: {} }, 200, { 'Cache-Control': 'no-store' }),
  )
}
