import { extractText, getDocumentProxy } from 'unpdf'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { copyFonts } from '#scripts/build/copy-fonts.ts'
import { startSiteFiles } from '#tests/support/site-files.ts'

const { get, state, close } = startSiteFiles()
const paragraph = (text, style = 'normal') => ({ style, spans: [{ text }] })
const legal = (title, ...body) => ({ title, body })
const terms = paragraph(
  '{{seller}} of {{address}} runs {{brand}} and {{app}}. Give {{noticeHours}} hours of notice.',
)
const japanese = '髙橋様、本規約はサービスの利用条件を定めるものです。'.repeat(12)
const links = ['/cancel', 'mailto:{{supportEmail}}', 'javascript:void(0)'].map((href) => ({
  text: 'link ',
  href,
}))
const clauses = Array.from({ length: 24 }, (_, index) => [
  paragraph(`Clause ${index + 1}`, 'h2'),
  paragraph('A sentence that fills the page with ordinary words. '.repeat(5)),
  paragraph('First point, which is long enough to run on. '.repeat(3), 'number'),
  paragraph('Second point', 'number'),
  paragraph('An aside', 'bullet'),
]).flat()

state.files.set('/media/upload.pdf', { contentType: 'application/pdf', bytes: Buffer.from('%PDF uploaded') })
state.legal = {
  en: {
    default: {
      tos: legal('Terms', terms, { style: 'normal', spans: links }),
      privacy: legal('Privacy', ...clauses),
    },
    us: { tos: legal('US terms', terms), privacy: { ...legal('Privacy'), file: '/media/upload.pdf' } },
  },
  ja: { default: { tos: legal('利用規約', paragraph(japanese), paragraph('이용약관 Zażółć gęślą jaźń')) } },
}

const open = async (response) => getDocumentProxy(new Uint8Array(await response.arrayBuffer()))
const pagesOf = async (response) => (await extractText(await open(response))).text
const textAt = async (path, headers) =>
  (await pagesOf(await get(path, headers))).join(' ').replace(/\s+/g, ' ')

beforeAll(copyFonts)
afterAll(close)

describe('legal PDFs', () => {
  it('name the seller of the visitor’s region', async () => {
    expect(await textAt('/legal/tos.pdf')).toContain(
      'Acme Ltd of 1 Sample Road, Sampletown runs Acme and Acme App. Give 24 hours of notice.',
    )
    expect(await textAt('/legal/tos.pdf', { 'x-country': 'us' })).toContain(
      'US terms Acme Inc. of 2 Example Avenue runs Acme and Acme App. Give 0 hours of notice.',
    )
  })

  it('follow the link’s language, then the first of the browser’s that the site has', async () => {
    const browser = { 'accept-language': 'fi, ja-JP;q=0.8, en;q=0.5' }
    expect(await textAt('/legal/tos.pdf', browser)).toContain('利用規約')
    expect(await textAt('/legal/tos.pdf?language=en', browser)).toContain('Terms')
  })

  it('show Japanese, Korean and Polish, wrapped within the margins and without hyphens', async () => {
    const pdf = await open(await get('/legal/tos.pdf?language=ja'))
    const { items } = await (await pdf.getPage(1)).getTextContent()
    const text = items.map((item) => item.str).join('')
    expect(text).toContain(japanese)
    expect(text).toContain('이용약관 Zażółć gęślą jaźń')
    expect(Math.max(...items.map((item) => item.transform[4] + item.width))).toBeLessThan(540)
  })

  it('number every page and every list', async () => {
    const pages = await pagesOf(await get('/legal/privacy.pdf'))
    expect(pages.length).toBeGreaterThan(3)
    pages.forEach((page, index) => expect(page).toContain(`${index + 1} / ${pages.length}`))
    expect(pages.join('\n').match(/^2\.\sSecond point/gm)).toHaveLength(24)
  })

  it('link to the site and to support, and never to a script', async () => {
    const page = await (await open(await get('/legal/tos.pdf'))).getPage(1)
    expect((await page.getAnnotations()).map((link) => link.unsafeUrl)).toEqual([
      'https://quiz.acme.example/cancel',
      'mailto:help@acme.example',
    ])
  })

  it('are the uploaded file where there is one', async () => {
    const response = await get('/legal/privacy.pdf', { 'x-country': 'US' })
    expect([response.headers.get('content-type'), await response.text()]).toEqual([
      'application/pdf',
      '%PDF uploaded',
    ])
  })

  it.each(['subscription.pdf', 'constructor.pdf', 'tos'])(
    'answer 404 for the unpublished %s',
    async (file) => {
      expect((await get(`/legal/${file}`)).status).toBe(404)
    },
  )

  it('are made once for each version of the site', async () => {
    const etag = (await get('/legal/tos.pdf')).headers.get('etag')
    state.legal.en.default.tos = legal('Corrected', terms)
    expect(await textAt('/legal/tos.pdf')).not.toContain('Corrected')
    expect((await get('/legal/tos.pdf', { 'if-none-match': etag })).status).toBe(304)
    state.version = 'v2'
    expect(await textAt('/legal/tos.pdf', { 'if-none-match': etag })).toContain('Corrected')
  })

  it('are still made after one has failed, and when the logo cannot be read', async () => {
    const { colors } = state.brand
    state.version = 'v3'
    state.brand.colors = undefined
    expect((await get('/legal/tos.pdf')).status).toBe(500)
    state.brand = { ...state.brand, colors, name: 'Plainname', logo: { src: '/media/gone.png' } }
    expect(await textAt('/legal/privacy.pdf')).toContain('Plainname')
  })
})
