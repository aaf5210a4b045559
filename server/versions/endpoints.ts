import { flowPath } from '#core/addresses.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'

export function versionEndpoints(app: Api): void {
  handle(app, 'GET /admin/content/status', ({ context }) => context.content.status())

  handle(app, 'GET /funnels/:funnel/version', async ({ context, input }) => {
    const { version } = await context.content.locate({ funnel_link: flowPath(input.funnel) })
    return { version }
  })
}
