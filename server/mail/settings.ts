import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { isEmail } from '#core/validation.ts'
import { readVariables, wholeNumber, type Variables } from '../platform/read-variables.ts'
import { StartupError } from '../platform/startup-error.ts'

const loopbackHosts = ['localhost', '127.0.0.1', '::1']
const urlShape =
  'must look like smtps://user:password@host or smtp://user:password@host:587, with any special character in the user or password percent-encoded'

function readServer(text: string) {
  const url = URL.parse(text)
  const isBare = url && ['', '/'].includes(url.pathname + url.search + url.hash)
  if (!isBare || !url.hostname || !['smtp:', 'smtps:'].includes(url.protocol)) return undefined
  const implicitTls = url.protocol === 'smtps:'
  try {
    const [user, pass] = [decodeURIComponent(url.username), decodeURIComponent(url.password)]
    return {
      host: url.hostname.replace(/^\[|\]$/g, '').toLowerCase(),
      port: Number(url.port || (implicitTls ? 465 : 587)),
      implicitTls,
      auth: user ? { user, pass } : undefined,
    }
  } catch {
    return undefined
  }
}

const environment = z.object({
  SMTP_URL: z.string().refine(readServer, { error: urlShape }).transform(readServer).optional(),
  SMTP_TLS: z.enum(['required', 'off'], { error: 'must be required or off' }).optional(),
  SMTP_CA_FILE: z.string().optional(),
  MAIL_FROM: z
    .string()
    .refine(isEmail, { error: 'must be an address alone, such as hello@example.com' })
    .optional(),
  // The record of a reminder is what stops a second one, so it must outlast the weeks in which one is due.
  MAIL_RETENTION_DAYS: wholeNumber(45, 3650).default(540),
  CHECKOUT_REMINDER_HOURS: wholeNumber(0, 72).default(2),
})

type Environment = z.output<typeof environment>

function readCertificates(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    throw new StartupError(`The setting SMTP_CA_FILE names ${file}, which cannot be read.`)
  }
}

function smtpSettings({ SMTP_URL, SMTP_TLS, SMTP_CA_FILE, MAIL_FROM }: Environment) {
  if (!SMTP_URL) return undefined
  if (!MAIL_FROM) throw new StartupError('The setting SMTP_URL needs MAIL_FROM, the address to send from.')
  const { implicitTls, ...server } = SMTP_URL
  const isLocal = loopbackHosts.includes(server.host)
  if (SMTP_TLS === 'off' && implicitTls) {
    throw new StartupError('The setting SMTP_TLS=off contradicts the smtps:// in SMTP_URL.')
  }
  if (SMTP_TLS === 'off' && server.auth && !isLocal) {
    throw new StartupError('The setting SMTP_TLS=off would send the password in SMTP_URL unencrypted.')
  }
  const isPlain = SMTP_TLS ? SMTP_TLS === 'off' : isLocal
  return {
    ...server,
    tls: implicitTls ? ('implicit' as const) : isPlain ? ('off' as const) : ('starttls' as const),
    ca: SMTP_CA_FILE && readCertificates(SMTP_CA_FILE),
    from: MAIL_FROM,
  }
}

export type SmtpSettings = NonNullable<ReturnType<typeof smtpSettings>>

export function readMailSettings(variables: Variables, _mode: 'sandbox' | 'live') {
  const env = readVariables(environment, variables)
  return {
    smtp: smtpSettings(env),
    retentionDays: env.MAIL_RETENTION_DAYS,
    checkoutReminderHours: env.CHECKOUT_REMINDER_HOURS,
  }
}
