import type { Api } from './env.ts'
import { handle } from './handle.ts'

export function healthEndpoints(app: Api): void {
  handle(app, 'GET /health', async ({ context }) => {
    await context.db.execute('select 1')
    return { status: 'ok' as const, mode: context.settings.mode }
  })
}
