import type { AlertEvent } from '#core/api/alert-routes.ts'
import type { AppContext } from '../context.ts'
import { callOut } from '../hand-over/call-out.ts'
import { webhookHeaders } from '../hand-over/webhook.ts'
import { renderStaffMail } from '../mail/staff-mail.ts'
import { webhookRecipient } from './recipients.ts'
import type { Notice } from './tables.ts'

const openings: Record<AlertEvent['type'], string> = {
  'alert.raised': 'Alert',
  'alert.recovered': 'Resolved',
  'alert.test': 'Test',
}

const subjectOf = (type: AlertEvent['type'], { title, mode }: AlertEvent['data']) =>
  `${openings[type]}${mode === 'sandbox' ? ' (sandbox)' : ''}: ${title}`

/** Chat tools read angle brackets as links and mentions, and a detail can quote an outside service. */
const inert = (text: string) => text.replaceAll('<', '‹').replaceAll('>', '›')

export function alertEvent(
  { settings, clock }: AppContext,
  type: AlertEvent['type'],
  told: Omit<AlertEvent['data'], 'mode' | 'url'>,
): AlertEvent {
  const data = { ...told, mode: settings.mode, url: `${settings.publicUrl}/studio/results/alerts` }
  const text = inert([subjectOf(type, data), data.detail, data.advice, data.url].filter(Boolean).join('\n'))
  return { type, timestamp: clock.now().toISOString(), text, data }
}

/** Throws when it did not arrive. */
export async function sendNotice(
  context: AppContext,
  { id, recipient, event }: Pick<Notice, 'id' | 'recipient' | 'event'>,
): Promise<void> {
  if (recipient === webhookRecipient) {
    const webhook = context.settings.tracking.alertWebhook
    if (!webhook) throw new Error('ALERT_WEBHOOK_URL is no longer set.')
    const body = JSON.stringify(event)
    // The real time and not the sandbox's, since the receiver compares it with its own.
    return callOut(webhook.url, webhookHeaders(webhook.secrets, `msg_${id}`, new Date(), body), body)
  }
  const { detail, advice, url } = event.data
  await context.mailTransport.send(
    renderStaffMail(context, {
      id,
      kind: 'alert',
      to: recipient,
      subject: subjectOf(event.type, event.data),
      paragraphs: advice ? [detail, advice] : [detail],
      button: { text: 'Open alerts', link: url },
      footer: ['You get this because your address is listed in the Studio, under Results and Alerts.'],
    }),
  )
}
