import type { Database } from '../database/database.ts'
import type { Clock } from '../platform/clock.ts'
import type { Settings } from '../platform/settings.ts'
import { StartupError } from '../platform/startup-error.ts'
import { createInboxTransport } from '../sandbox/inbox.ts'
import { createSmtpTransport } from './smtp.ts'
import type { MailTransport } from './transport.ts'

/** A sandbox keeps every mail in its inbox, and sends it for real too if it has been given a mail server. */
export function createMailTransport({ mode, mail }: Settings, db: Database, clock: Clock): MailTransport {
  const smtp = mail.smtp && createSmtpTransport(mail.smtp)
  if (mode === 'live') {
    if (!smtp) throw new StartupError('MODE=live needs a mail server: set SMTP_URL and MAIL_FROM.')
    return smtp
  }
  const inbox = createInboxTransport(db, clock)
  return {
    async send(outgoing) {
      await inbox.send(outgoing)
      await smtp?.send(outgoing)
    },
  }
}
