import { desc, eq, ilike, or } from 'drizzle-orm'
import { commonMailPlaceholders, mailKinds } from '#core/mail-kinds.ts'
import { sampleMailValues } from '#core/mail/sample-values.ts'
import { regionByCode } from '#core/regions.ts'
import { containing } from '../database/patterns.ts'
import type { Api } from '../http/env.ts'
import { StatusError } from '../http/failure.ts'
import { handle } from '../http/handle.ts'
import { sandboxInbox } from '../sandbox/tables.ts'
import { brandValues, renderTemplate } from './render.ts'
import { unsubscribePage } from './unsubscribe-page.ts'

const mostMailsListed = 100
const { id, kind, recipient, subject, text, html, receivedAt, position } = sandboxInbox
const listed = { id, kind, to: recipient, subject, at: receivedAt }

export function mailEndpoints(app: Api): void {
  unsubscribePage(app)

  handle(app, 'POST /admin/mail/preview', ({ context: { content, settings, clock }, input }) => {
    const site = content.site(input.language)
    const { seller } = regionByCode(site.site.regions, 'default')
    const email = 'buyer@example.com'
    const samples: Record<string, string | undefined> = {
      ...sampleMailValues(site.language, clock.now(), settings.publicUrl),
      ...brandValues(site.site.brand),
      email,
      // Elsewhere it is a bare number.
      ...(input.kind === 'freeDays' && {
        days: (7).toLocaleString(site.language, { style: 'unit', unit: 'day', unitDisplay: 'long' }),
      }),
      seller: seller.name,
      address: seller.address.replaceAll('\n', ', '),
    }
    const { placeholders, hasButton } = mailKinds[input.kind]
    const values = Object.fromEntries(
      [...placeholders, ...commonMailPlaceholders].map((name) => [name, samples[name] ?? `[${name}]`]),
    )
    const mail = renderTemplate(site, settings, input.template, {
      id: 'preview',
      kind: input.kind,
      recipient: email,
      values,
      link: hasButton ? '/link?token=sample' : null,
      unsubscribeLink: input.kind === 'checkoutReminder' ? '/api/mail/unsubscribe/sample' : null,
    })
    return { subject: mail.subject, text: mail.text, html: mail.html, values }
  })

  handle(app, 'GET /admin/mail/inbox', async ({ context: { db, settings }, input }) => {
    if (settings.mode !== 'sandbox') return { is_sandbox: false, is_also_sent: false, mails: [] }
    const pattern = containing(input.search)
    const rows = await db
      .select(listed)
      .from(sandboxInbox)
      .where(or(ilike(recipient, pattern), ilike(subject, pattern)))
      .orderBy(desc(position))
      .limit(mostMailsListed)
    const mails = rows.map((row) => ({ ...row, at: row.at.toISOString() }))
    return { is_sandbox: true, is_also_sent: settings.mail.smtp !== undefined, mails }
  })

  handle(app, 'GET /admin/mail/inbox/:id', async ({ context, input }) => {
    const [mail] = await context.db
      .select({ ...listed, text, html })
      .from(sandboxInbox)
      .where(eq(id, input.id))
    if (!mail) throw new StatusError(404, 'validationFailed', 'This mail is no longer in the inbox.')
    return { ...mail, at: mail.at.toISOString() }
  })
}
