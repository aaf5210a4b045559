import { Hono } from 'hono'
import { etag } from 'hono/etag'
import { html } from 'hono/html'
import { addressFontSize, addressLayout } from '#core/address-image.ts'
import { regionByCode } from '#core/regions.ts'
import type { LiveContent } from '#server/versions/live-content.ts'
import { fileResponse, sandboxPolicy } from './file-response.ts'

/** 5.9:1 against the page's light grey-blue. */
const ink = '#545f70'

function drawAddress(address: string) {
  const { width, height, lines } = addressLayout(address)
  const texts = lines.map(
    (line) =>
      html`<text x="${width / 2}" y="${line.baseline}" textLength="${line.width}">${line.text}</text>`,
  )
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    width="${width}"
    height="${height}"
    viewBox="0 0 ${width} ${height}"
    font-family="Helvetica, Arial, Roboto, sans-serif"
    font-size="${addressFontSize}"
    text-anchor="middle"
    fill="${ink}"
  >
    ${texts}
  </svg>`
}

export const addressRoutes = (content: LiveContent) =>
  new Hono().get('/address.svg', etag(), async (c) => {
    const { regions } = content.site(c.req.query('language')).site
    const svg = await drawAddress(regionByCode(regions, c.req.query('region') ?? 'default').seller.address)
    return fileResponse(
      { contentType: 'image/svg+xml', bytes: Buffer.from(svg.toString()) },
      { 'cache-control': 'public, max-age=60', 'content-security-policy': sandboxPolicy },
    )
  })
