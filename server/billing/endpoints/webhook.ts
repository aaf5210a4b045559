import { ApiError } from '#core/api/errors.ts'
import type { Api } from '../../http/env.ts'
import { receiveWebhook } from '../webhooks.ts'

/** Outside the contract: the body is the provider's own, and its signature covers the raw text. */
export function webhookEndpoints(app: Api): void {
  app.post('/api/webhooks/payments/:provider', async (http) => {
    const context = http.get('context')
    const verified = await receiveWebhook(
      context,
      http.req.param('provider'),
      await http.req.text(),
      http.req.raw.headers,
    )
    if (!verified) throw new ApiError('validationFailed', 'The signature is missing, wrong or too old.')
    context.jobs.nudge()
    return http.json({ data: {} })
  })
}
