import { plainText, type Copy, type LongText, type Span } from '#core/model/copy.ts'
import type { Brand } from '#core/model/site.ts'

/** A mail with its placeholders filled in. All of it is plain text, escaped here. */
export interface MailView {
  language: string
  brand: Brand
  logoUrl: string
  subject: string
  heading: string
  body: LongText
  button: { text: string; href: string; fallback: string } | undefined
  /** For a page in the look of a mail: a button that posts to the page's own address. */
  submitText?: string
  footer: string[]
  unsubscribe?: { text: string; href: string }
}

const font = "-apple-system,BlinkMacSystemFont,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"
const muted = '#56616f'
const logoHeight = 32
const listTags: Record<string, string | undefined> = { bullet: 'ul', number: 'ol' }
const entities: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

const escape = (text: string) => text.replace(/[&<>"']/g, (character) => entities[character] ?? '')

function spanHtml({ text, bold, accent, href }: Span, primary: string): string {
  let html = escape(text).replaceAll('\n', '<br>')
  if (bold) html = `<strong>${html}</strong>`
  if (accent) html = `<span style="color:${primary}">${html}</span>`
  return href ? `<a href="${escape(href)}" style="color:${primary}">${html}</a>` : html
}

function bodyHtml(body: LongText, primary: string): string {
  const copyHtml = (copy: Copy) => copy.map((span) => spanHtml(span, primary)).join('')
  return body
    .map(({ style, spans }, index) => {
      if (style === 'normal') return `<p style="margin:0 0 16px">${copyHtml(spans)}</p>`
      const list = listTags[style]
      if (!list) return `<${style} style="margin:24px 0 8px;font-size:18px">${copyHtml(spans)}</${style}>`
      const open =
        body[index - 1]?.style === style ? '' : `<${list} style="margin:0 0 16px;padding-left:24px">`
      const close = body[index + 1]?.style === style ? '' : `</${list}>`
      return `${open}<li style="margin:0 0 6px">${copyHtml(spans)}</li>${close}`
    })
    .join('\n')
}

function buttonHtml({ text, href, fallback }: NonNullable<MailView['button']>, primary: string): string {
  return `<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="margin:24px 0"><tr>
<td align="center" bgcolor="${primary}" style="border-radius:12px"><a href="${escape(href)}" style="display:block;padding:15px 24px;color:#ffffff;font-weight:700;text-decoration:none">${escape(text)}</a></td>
</tr></table>
<p style="margin:0;font-size:13px;color:${muted}">${escape(fallback)}<br><span style="word-break:break-all">${escape(href)}</span></p>`
}

const formHtml = (text: string, primary: string) =>
  `<form method="post" style="margin:24px 0 0"><button style="width:100%;padding:15px 24px;border:0;border-radius:12px;background:${primary};color:#ffffff;font:inherit;font-weight:700;cursor:pointer">${escape(text)}</button></form>`

/** Tables and inline styles, since mail programs drop most else. */
export function mailHtml({
  language,
  brand,
  logoUrl,
  subject,
  heading,
  body,
  button,
  submitText,
  footer,
  unsubscribe,
}: MailView): string {
  const primary = escape(brand.colors.primary)
  const logoWidth = Math.round((brand.logo.width / brand.logo.height) * logoHeight)
  // With pictures turned off, the alt text takes the cell's style and stands in as a wordmark.
  const masthead = `<img src="${escape(logoUrl)}" width="${logoWidth}" height="${logoHeight}" alt="${escape(brand.name)}" style="border:0">`
  const wayOut = unsubscribe
    ? `<br><br><a href="${escape(unsubscribe.href)}" style="color:${muted}">${escape(unsubscribe.text)}</a>`
    : ''
  return `<!doctype html>
<html lang="${escape(language)}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escape(subject)}</title></head>
<body style="margin:0;background:${escape(brand.colors.background)}">
<div style="display:none">${escape(plainText(body[0]?.spans ?? []))}</div>
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr><td align="center" style="padding:32px 16px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="max-width:520px;font-family:${font};font-size:16px;line-height:1.55;color:${escape(brand.colors.text)}">
<tr><td align="center" style="padding:0 0 20px;font-size:24px;font-weight:800;letter-spacing:-0.5px;color:${primary}">${masthead}</td></tr>
<tr><td style="padding:32px 28px;background:#ffffff;border-radius:16px;word-break:break-word">
<h1 style="margin:0 0 16px;font-size:24px;line-height:1.25">${escape(heading)}</h1>
${bodyHtml(body, primary)}
${button ? buttonHtml(button, primary) : ''}${submitText ? formHtml(submitText, primary) : ''}
</td></tr>
<tr><td align="center" style="padding:20px 12px 0;font-size:13px;color:${muted}">${footer.map(escape).join('<br>')}${wayOut}</td></tr>
</table>
</td></tr></table>
</body>
</html>
`
}
