import { isValidSignature, SIGNATURE_HEADER_NAME } from '@sanity/webhook'
import { ApiError } from '#core/api/errors.ts'
import type { Api } from '../http/env.ts'
import { StatusError } from '../http/failure.ts'
import { handle } from '../http/handle.ts'

export function contentStoreEndpoints(app: Api): void {
  handle(app, 'GET /admin/content/store', ({ context: { settings }, staff }) => ({
    role: staff.role,
    sanity: settings.sanity && {
      projectId: settings.sanity.projectId,
      dataset: settings.sanity.dataset,
      apiHost: settings.sanity.apiHost,
    },
  }))

  // Outside the contract: the signature covers the raw text. It only prompts a fresh reading of the dataset,
  // so one that is late, repeated or out of order does no harm.
  app.post('/api/webhooks/sanity', async (http) => {
    const { settings, content } = http.get('context')
    const secret = settings.sanity?.webhookSecret
    if (!secret)
      throw new StatusError(404, 'validationFailed', 'This needs hosted Sanity and SANITY_WEBHOOK_SECRET.')
    const signature = http.req.header(SIGNATURE_HEADER_NAME) ?? ''
    if (!(await isValidSignature(await http.req.text(), signature, secret)))
      throw new ApiError('validationFailed', 'The signature is missing or wrong.')
    void content.refresh()
    return http.json({ data: {} })
  })
}
