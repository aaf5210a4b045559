import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { armsOf } from './arms-of.ts'
import { adoptArm, checkExperiment, startExperiment, stopExperiment } from './lifecycle.ts'
import { listExperiments } from './list.ts'

export function experimentEndpoints(app: Api): void {
  handle(app, 'POST /experiments/arms', async ({ context, input: { visit }, country }) => {
    await context.limits.consume('eventsByVisitor', visit.visitor_id)
    await context.content.locate({ visit }, '', { evenIfWithdrawn: true })
    return { arms: await armsOf(context, { visit, country }) }
  })

  handle(app, 'GET /admin/experiments', ({ context }) => listExperiments(context))
  handle(app, 'GET /admin/experiments/:id/problems', ({ context, input }) =>
    checkExperiment(context, input.id),
  )
  handle(app, 'POST /admin/experiments/:id/start', ({ context, staff, input }) =>
    startExperiment(context, staff, input.id),
  )
  handle(app, 'POST /admin/experiments/:id/stop', ({ context, staff, input }) =>
    stopExperiment(context, staff, input.id),
  )
  handle(app, 'POST /admin/experiments/:id/adopt', ({ context, staff, input }) =>
    adoptArm(context, staff, input.id, input.arm),
  )
}
