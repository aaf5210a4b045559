import { compress } from 'hono/compress'
import { ApiError } from '#core/api/errors.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { isSameSecret } from '../staff/secrets.ts'
import { draftPicture } from './pictures.ts'
import { pictureSignature, requireFunnel, sharedPreview, staffPreview } from './previews.ts'
import { createLink, listLinks, openLink, revokeLink } from './share-links.ts'

export function previewEndpoints(app: Api): void {
  // Its click-to-edit marks make a draft megabytes long, and it is sent again as the editor types.
  app.use('/api/admin/preview', compress())

  handle(app, 'POST /admin/preview', ({ context, input }) => staffPreview(context, input))

  handle(app, 'GET /admin/preview/picture', ({ context, input }) => draftPicture(context, input.name))

  handle(app, 'GET /admin/preview/links', ({ context, input }) => listLinks(context, input.funnel))

  handle(app, 'POST /admin/preview/links', async ({ context, input, staff }) => {
    await requireFunnel(context, input.funnel)
    return createLink(context, input.funnel, input.days, staff.name)
  })

  handle(app, 'DELETE /admin/preview/links/:id', async ({ context, input }) => {
    await revokeLink(context, input.id)
    return {}
  })

  handle(app, 'GET /preview/draft', ({ context, http, input }) => {
    http.header('X-Robots-Tag', 'noindex')
    return sharedPreview(context, input.token, input.language)
  })

  handle(app, 'GET /preview/picture', async ({ context, input }) => {
    const link = await openLink(context, input.token)
    if (!isSameSecret(input.signature, pictureSignature(context, link.id, input.name)))
      throw new ApiError('tokenIssue', 'That picture is no part of the shared draft.')
    return draftPicture(context, input.name)
  })
}
