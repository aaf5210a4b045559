import { randomUUID } from 'node:crypto'
import type { AppContext } from '../context.ts'
import { renderTemplate } from './render.ts'
import { createSmtpTransport } from './smtp.ts'

/** In English, as the Studio is. */
export interface StaffMail {
  to: string
  subject: string
  paragraphs: string[]
  button: { text: string; link: string }
}

/**
 * Sends at once, over SMTP alone: its link opens a staff account, so it is kept out of the outbox and of
 * the sandbox inbox, which other staff can read. Call it outside any transaction.
 */
export async function sendStaffMail(
  { settings, content, log }: Pick<AppContext, 'settings' | 'content' | 'log'>,
  { to, subject, paragraphs, button }: StaffMail,
): Promise<'sent' | 'no-mail-server' | 'failed'> {
  if (!settings.mail.smtp) return 'no-mail-server'
  // The words go in as values, so that braces in a name stay text.
  const template = {
    subject: '{{subject}}',
    heading: '{{subject}}',
    body: paragraphs.map((_, index) => ({ style: 'normal' as const, spans: [{ text: `{{${index}}}` }] })),
    buttonText: '{{button}}',
  }
  const values = { ...Object.fromEntries(paragraphs.entries()), subject, button: button.text }
  try {
    const mail = { id: randomUUID(), kind: 'staff', recipient: to, values, link: button.link }
    await createSmtpTransport(settings.mail.smtp).send(
      renderTemplate(content.site('en'), settings, template, mail),
    )
    return 'sent'
  } catch (err) {
    log.error({ err }, 'A mail to a staff member was not sent')
    return 'failed'
  }
}
