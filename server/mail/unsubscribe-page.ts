import { pngUrl } from '#core/images.ts'
import { createTranslator } from '#core/translate.ts'
import type { Api, Http } from '../http/env.ts'
import { mailHtml } from './layout.ts'
import { readerOf, unsubscribe, unsubscribeRoute } from './unsubscribe.ts'

const policy =
  "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'"

async function answer(http: Http): Promise<Response> {
  const context = http.get('context')
  const reader = await readerOf(context, http.req.param('token') ?? '')
  const { site, language } = context.content.site(reader?.language)
  const { brand } = site
  const translate = createTranslator(language, site.strings)
  const t = (key: string) => translate(`mail.${key}`, { brand: brand.name, supportEmail: brand.supportEmail })

  const isAsked = http.req.method === 'POST'
  if (reader && isAsked) await unsubscribe(context, reader.id, t('unsubscribe'), language)
  const state = reader ? (isAsked ? 'unsubscribed' : 'unsubscribe') : 'unsubscribeBroken'
  const page = mailHtml({
    language,
    brand,
    logoUrl: pngUrl(brand.logo, 256),
    subject: t(`${state}Heading`),
    heading: t(`${state}Heading`),
    body: [{ style: 'normal', spans: [{ text: t(`${state}Text`) }] }],
    button: undefined,
    submitText: state === 'unsubscribe' ? t('unsubscribeButton') : undefined,
    footer: [t('help')],
  })
  const headers = {
    'Cache-Control': 'no-store',
    'Content-Security-Policy': policy,
    'X-Robots-Tag': 'noindex',
  }
  return http.html(page, reader ? 200 : 404, headers)
}

/**
 * A mail program's own button posts here from anywhere, with no cookie (RFC 8058). Opening the link only asks,
 * since mail scanners open links too.
 */
export function unsubscribePage(app: Api): void {
  app.on(['GET', 'POST'], `${unsubscribeRoute}/:token`, answer)
}
