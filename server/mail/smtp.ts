import nodemailer from 'nodemailer'
import { isEmail } from '#core/validation.ts'
import type { SmtpSettings } from './settings.ts'
import { MailRefused, type MailTransport } from './transport.ts'

const timeoutMs = 15_000

interface SmtpError extends Error {
  command?: string
  response?: string
  responseCode?: number
}

/**
 * Only a 5xx about this recipient or message is final. A refused login, sender or relay is a fault in the
 * settings, and the mail must still be waiting when someone has corrected them.
 */
function isFinal({ command, response = '', responseCode = 0 }: SmtpError): boolean {
  const isAboutUs = responseCode === 530 || /^\d{3}[ -]5\.7\./.test(response)
  return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA') && !isAboutUs
}

export function createSmtpTransport({ host, port, auth, tls, ca, from }: SmtpSettings): MailTransport {
  const mailer = nodemailer.createTransport({
    host,
    port,
    auth,
    secure: tls === 'implicit',
    requireTLS: tls === 'starttls',
    ignoreTLS: tls === 'off',
    tls: { ca, minVersion: 'TLSv1.2' },
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: 2 * timeoutMs,
    disableFileAccess: true,
    disableUrlAccess: true,
  })
  return {
    async send({ id, to, senderName, replyTo, subject, text, html, unsubscribeUrl }) {
      // The library would read a comma or a bracket as the start of another recipient.
      if (!isEmail(to) || /[,;:<>()"\\]/.test(to))
        throw new MailRefused('The recipient is not a plain address.')
      try {
        await mailer.sendMail({
          messageId: `<${id}@${from.split('@').at(-1)}>`,
          from: { name: senderName, address: from },
          to: { name: '', address: to },
          replyTo: { name: '', address: replyTo },
          subject,
          text,
          html,
          headers: {
            'Auto-Submitted': 'auto-generated',
            ...(unsubscribeUrl && {
              'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
              'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
            }),
          },
        })
      } catch (error) {
        const fault = error as SmtpError
        throw isFinal(fault) ? new MailRefused(fault.response, { cause: error }) : error
      }
    },
  }
}
