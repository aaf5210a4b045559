import { randomUUID } from 'node:crypto'
import type { AppContext } from '../context.ts'
import { renderTemplate } from './render.ts'
import { createSmtpTransport } from './smtp.ts'
import type { OutgoingMail } from './transport.ts'

/** In English, as the Studio is. */
export interface StaffMail {
  to: string
  subject: string
  paragraphs: string[]
  button: { text: string; link: string }
  /** Replaces the footer that buyers get. */
  footer?: string[]
}

export function renderStaffMail(
  { settings, content }: Pick<AppContext, 'settings' | 'content'>,
  { id, kind, to, subject, paragraphs, button, footer }: StaffMail & { id: string; kind: string },
): OutgoingMail {
  // The words go in as values, so that braces in a name stay text.
  const template = {
    subject: '{{subject}}',
    heading: '{{subject}}',
    body: paragraphs.map((_, index) => ({ style: 'normal' as const, spans: [{ text: `{{${index}}}` }] })),
    buttonText: '{{button}}',
  }
  const values = { ...Object.fromEntries(paragraphs.entries()), subject, button: button.text }
  const mail = { id, kind, recipient: to, values, link: button.link, footer }
  return renderTemplate(content.site('en'), settings, template, mail)
}

/**
 * Sends at once, over SMTP alone: its link opens a staff account, so it is kept out of the outbox and of
 * the sandbox inbox, which other staff can read. Call it outside any transaction.
 */
export async function sendStaffMail(
  context: Pick<AppContext, 'settings' | 'content' | 'log'>,
  mail: StaffMail,
): Promise<'sent' | 'no-mail-server' | 'failed'> {
  const { smtp } = context.settings.mail
  if (!smtp) return 'no-mail-server'
  try {
    await createSmtpTransport(smtp).send(
      renderStaffMail(context, { ...mail, id: randomUUID(), kind: 'staff' }),
    )
    return 'sent'
  } catch (err) {
    context.log.error({ err }, 'A mail to a staff member was not sent')
    return 'failed'
  }
}
