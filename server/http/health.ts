import { ApiError } from '#core/api/errors.ts'
import type { Api } from './env.ts'
import { handle } from './handle.ts'

export function healthEndpoints(app: Api): void {
  handle(app, 'GET /health', async ({ context }) => {
    await context.db.execute('select 1')
    await context.content.locate({}).catch(() => {
      throw new ApiError('internal', 'The default funnel cannot be served. The Studio says why.')
    })
    return { status: 'ok' as const, mode: context.settings.mode }
  })
}
