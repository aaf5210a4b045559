import { flowPath } from '#core/addresses.ts'
import { ownVersion } from '../experiments/own-prices.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'

export function versionEndpoints(app: Api): void {
  handle(app, 'GET /admin/content/status', async ({ context, input: { about } }) => {
    const { site, funnels } = await context.content.status()
    if (!about) return { site, funnels }
    const narrowed = funnels.map((funnel) => ({
      ...funnel,
      problems: funnel.problems.filter(
        ({ severity, documentId }) => severity === 'error' || [documentId, funnel.documentId].includes(about),
      ),
    }))
    return { site, funnels: narrowed }
  })

  handle(app, 'GET /funnels/:funnel/version', async ({ context, input: { funnel, visit }, country }) => {
    const { version } = await context.content.locate({ funnel_link: flowPath(funnel) })
    return { version: visit ? await ownVersion(context, version, { visit, country }) : version }
  })
}
