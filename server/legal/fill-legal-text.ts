import type { Brand, LegalText, Region } from '#core/model/site.ts'
import { fillText } from '#core/placeholders.ts'
import { withdrawalDays } from '#core/selling-rules/rules.ts'

/** A link that a PDF reader can follow: absolute, and never a script or a local file. */
function absoluteLink(href: string, publicUrl: string): string | undefined {
  const url = URL.parse(href, publicUrl)
  return url && /^(https?|mailto|tel):$/.test(url.protocol) ? url.href : undefined
}

export function fillLegalText(
  { title, body }: LegalText,
  brand: Brand,
  region: Region,
  publicUrl: string,
): LegalText {
  const values = {
    brand: brand.name,
    app: brand.app.name,
    seller: region.seller.name,
    address: region.seller.address.replace(/,?\s*\n\s*/g, ', '),
    supportEmail: brand.supportEmail,
    noticeHours: String(region.cancellationNoticeHours),
    withdrawalDays: String(withdrawalDays(region)),
  }
  return {
    title: fillText(title, values),
    body: body.map(({ style, spans }) => ({
      style,
      spans: spans.map((span) => ({
        ...span,
        text: fillText(span.text, values),
        href: span.href && absoluteLink(fillText(span.href, values), publicUrl),
      })),
    })),
  }
}
