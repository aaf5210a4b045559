import { subjectOf } from '#core/publishing/subjects.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { checkAllDrafts, checkChosen, countPending, listPending } from './pending.ts'
import { cancelPublication, describePublication, sendPublication, startPublication } from './publications.ts'
import { inStates, listed, openStates } from './repository.ts'
import { reply } from './reviews.ts'
import { rollBack } from './roll-back.ts'
import { listVersions, versionChanges } from './version-list.ts'
import { withdraw } from './withdraw.ts'

export function publishingEndpoints(app: Api): void {
  handle(app, 'GET /admin/content/draft-status', ({ context }) => checkAllDrafts(context))
  handle(app, 'GET /admin/publishing/pending', ({ context }) => countPending(context))
  handle(app, 'GET /admin/publishing/drafts', ({ context, staff, input }) =>
    listPending(context, staff, subjectOf(input.funnel)),
  )
  handle(app, 'POST /admin/publishing/check', ({ context, input }) => checkChosen(context, input))

  handle(app, 'GET /admin/publishing/publications', async ({ context }) =>
    (await inStates(context.db, openStates)).map(listed),
  )
  handle(app, 'POST /admin/publishing/publications', ({ context, staff, input }) =>
    startPublication(context, staff, input).then(listed),
  )
  handle(app, 'GET /admin/publishing/publications/:id/changes', ({ context, input }) =>
    describePublication(context, input.id),
  )
  handle(app, 'POST /admin/publishing/publications/:id/replies', ({ context, staff, input }) =>
    reply(context, staff, input).then(listed),
  )
  handle(app, 'POST /admin/publishing/publications/:id/send', ({ context, staff, input }) =>
    sendPublication(context, staff, input.id, input.at).then(listed),
  )
  handle(app, 'POST /admin/publishing/publications/:id/cancel', ({ context, staff, input }) =>
    cancelPublication(context, staff, input.id).then(listed),
  )

  handle(app, 'GET /admin/versions', ({ context, input }) =>
    listVersions(context, subjectOf(input.funnel), input.before),
  )
  handle(app, 'GET /admin/versions/:release/changes', ({ context, input }) =>
    versionChanges(context, input.release),
  )
  handle(app, 'POST /admin/versions/:release/roll-back', ({ context, staff, input }) =>
    rollBack(context, staff, input),
  )
  handle(app, 'POST /admin/versions/:release/withdraw', async ({ context, staff, input }) => {
    await withdraw(context, staff, input.release)
    return {}
  })
}
