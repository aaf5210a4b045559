import { pngUrl } from '#core/images.ts'
import type { Copy, LongText } from '#core/model/copy.ts'
import type { Brand, MailTemplate } from '#core/model/site.ts'
import { fillCopy, fillText } from '#core/placeholders.ts'
import { regionByCode } from '#core/regions.ts'
import { createTranslator } from '#core/translate.ts'
import type { Settings } from '../platform/settings.ts'
import type { SiteContent } from '../versions/live-content.ts'
import { mailHtml, type MailView } from './layout.ts'
import type { OutgoingMail } from './transport.ts'

export interface MailRequest {
  id: string
  kind: string
  recipient: string
  values: Record<string, string>
  link: string | null
  /** For a mail that the reader opted in to. */
  unsubscribeLink?: string | null
  /** Replaces the usual one. */
  footer?: string[] | undefined
}

/** A line break in a header would start another header. */
const oneLine = (text: string) => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim()

function absoluteLink(link: string | null | undefined, publicUrl: string): string | undefined {
  const url = link ? URL.parse(link, publicUrl) : null
  return url && ['http:', 'https:', 'mailto:'].includes(url.protocol) ? url.href : undefined
}

/** Not every mail program makes a written address clickable, and this one must be. */
const withCancelLink = (spans: Copy, cancelUrl: string | undefined): Copy =>
  spans.flatMap((span) =>
    span.text
      .split(/(\{\{\s*cancelUrl\s*\}\})/)
      .map((text, index) => ({ ...span, text, href: span.href ?? (index % 2 ? cancelUrl : undefined) }))
      .filter(({ text }) => text),
  )

const copyText = (copy: Copy) =>
  copy.map(({ text, href }) => (href && !href.endsWith(text) ? `${text} (${href})` : text)).join('')

function bodyText(body: LongText): string[] {
  let number = 0
  return body.map(({ style, spans }) => {
    number = style === 'number' ? number + 1 : 0
    const marker = style === 'bullet' ? '- ' : number > 0 ? `${number}. ` : ''
    return marker + copyText(spans)
  })
}

const mailText = ({ heading, body, button, footer, unsubscribe }: MailView) =>
  [
    heading,
    ...bodyText(body),
    ...(button ? [`${button.text}:\n${button.href}`] : []),
    footer.join('\n'),
    ...(unsubscribe ? [`${unsubscribe.text}:\n${unsubscribe.href}`] : []),
  ].join('\n\n') + '\n'

export const brandValues = ({ name, app, supportEmail }: Brand) => ({
  brand: name,
  app: app.name,
  supportEmail,
})

type Sender = Pick<Settings, 'publicUrl' | 'mode'>

export function renderMail(content: SiteContent, sender: Sender, mail: MailRequest): OutgoingMail {
  const template = content.siteServer.mails[mail.kind]
  if (!template) throw new Error(`The site has no template for the mail "${mail.kind}".`)
  return renderTemplate(content, sender, template, mail)
}

export function renderTemplate(
  { site, language }: SiteContent,
  { publicUrl, mode }: Sender,
  template: MailTemplate,
  mail: MailRequest,
): OutgoingMail {
  const { brand } = site
  const { seller } = regionByCode(site.regions, 'default')
  const t = createTranslator(language, site.strings)
  const common = brandValues(brand)
  const values = { ...common, email: mail.recipient, ...mail.values }
  const href = absoluteLink(mail.link, publicUrl)
  const unsubscribeUrl = absoluteLink(mail.unsubscribeLink, publicUrl)
  const heading = fillText(template.heading, values)

  const view: MailView = {
    language,
    brand,
    // Mail programs show no SVG.
    logoUrl: publicUrl + pngUrl(brand.logo, 256),
    subject: oneLine(fillText(template.subject, values)),
    heading,
    body: template.body.map(({ style, spans }) => ({
      style,
      spans: fillCopy(withCancelLink(spans, mail.values.cancelUrl), values).map((span) => ({
        ...span,
        href: absoluteLink(span.href, publicUrl),
      })),
    })),
    button: href
      ? {
          href,
          text: fillText(template.buttonText ?? heading, values),
          fallback: t('mail.linkFallback', common),
        }
      : undefined,
    footer: mail.footer ?? [
      t('mail.help', common),
      oneLine(`${seller.name} · ${seller.address}`),
      ...(mode === 'sandbox' ? [t('mail.testMode', common)] : []),
    ],
    unsubscribe: unsubscribeUrl ? { href: unsubscribeUrl, text: t('mail.unsubscribe', common) } : undefined,
  }
  return {
    id: mail.id,
    kind: mail.kind,
    to: oneLine(mail.recipient),
    senderName: oneLine(brand.name),
    replyTo: oneLine(brand.supportEmail),
    subject: view.subject,
    text: mailText(view),
    html: mailHtml(view),
    unsubscribeUrl,
  }
}
