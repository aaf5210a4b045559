import type { NoticeOutcome } from '#core/api/alert-routes.ts'
import { ApiError } from '#core/api/errors.ts'
import { trackers } from '#core/tracking/tracker-names.ts'
import type { AppContext } from '../context.ts'
import { describeFailure } from '../hand-over/call-out.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { resendRejected } from '../tracking/conversions/deliver.ts'
import { healthOf, recentAlerts } from './overview.ts'
import { allRecipients, readAddresses, saveAddresses } from './recipients.ts'
import { alertEvent, sendNotice } from './send-notice.ts'

async function sendTest(context: AppContext): Promise<NoticeOutcome[]> {
  const recipients = await allRecipients(context)
  if (recipients.length === 0) {
    throw new ApiError('operationLocked', 'Add an address, or set ALERT_WEBHOOK_URL, first.')
  }
  const event = alertEvent(context, 'alert.test', {
    id: crypto.randomUUID(),
    kind: 'test',
    title: 'Alerts reach you',
    detail: 'Nothing is wrong. Someone sent this test from the Studio.',
    advice:
      'You will be told when purchases stall, declines or disputes jump, or an ad network rejects events, and again when that is over.',
  })
  return Promise.all(
    recipients.map((to) =>
      sendNotice(context, { id: crypto.randomUUID(), recipient: to, event }).then(
        (): NoticeOutcome => ({ to, status: 'sent', error: null }),
        (error: unknown): NoticeOutcome => ({ to, status: 'failed', error: describeFailure(error) }),
      ),
    ),
  )
}

export function alertEndpoints(app: Api): void {
  handle(app, 'GET /admin/alerts', async ({ context }) => {
    const { tracking, mail } = context.settings
    return {
      recipients: await readAddresses(context),
      has_mail_server: Boolean(mail.smtp),
      webhook_host: tracking.alertWebhook ? new URL(tracking.alertWebhook.url).host : null,
      alerts: await recentAlerts(context),
      trackers: await Promise.all(trackers.map((tracker) => healthOf(context, tracker))),
    }
  })

  handle(app, 'PUT /admin/alerts/recipients', async ({ context, input }) => ({
    recipients: await saveAddresses(context, input.recipients),
  }))

  handle(app, 'POST /admin/alerts/test', async ({ context }) => {
    await context.limits.consume('alertTests', 'all')
    return sendTest(context)
  })

  handle(app, 'POST /admin/alerts/resend', async ({ context, input }) => ({
    queued: await resendRejected(context, input.tracker),
  }))
}
