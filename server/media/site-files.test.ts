import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import { addressLayout } from '#core/address-image.ts'
import { imageSrcSet, imageUrl, pngUrl } from '#core/images.ts'
import { logoSvg, startSiteFiles } from '#tests/support/site-files.ts'

const photo = { src: '/media/photo-600x400.jpg', width: 600 }
const logo = { src: '/media/logo-106x32.svg', width: 106 }
const noise = { type: 'gaussian', mean: 128, sigma: 30 }
const photoBytes = await sharp({
  create: { width: 600, height: 400, channels: 3, background: 'teal', noise },
})
  .jpeg()
  .toBuffer()

function start() {
  const files = startSiteFiles()
  files.state.files.set(photo.src, { contentType: 'image/jpeg', bytes: photoBytes })
  return files
}
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer())
const pictureOf = async (response) => sharp(await bytesOf(response)).metadata()

describe('published files', () => {
  it('are served for good, and cannot run as a page', async () => {
    const response = await start().get(photo.src)
    expect(await bytesOf(response)).toEqual(photoBytes)
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'image/jpeg',
      'cache-control': expect.stringContaining('immutable'),
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringMatching(/default-src 'none'.*sandbox$/),
    })
  })

  it.each([
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['gzip, br;q=0', 'gzip', gunzipSync],
    ['identity', null, (bytes) => bytes],
  ])('compress an SVG for a browser that takes %s', async (accepted, encoding, unpack) => {
    const response = await start().get(logo.src, { 'accept-encoding': accepted })
    expect(response.headers.get('content-encoding')).toBe(encoding)
    expect(unpack(await bytesOf(response)).toString()).toBe(logoSvg)
  })

  it('answer 404, uncached, until the file is published', async () => {
    const { get, state } = start()
    const missing = await get('/media/new-1x1.svg')
    expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store'])
    state.files.set('/media/new-1x1.svg', state.files.get(logo.src))
    expect((await get('/media/new-1x1.svg')).status).toBe(200)
  })
})

describe('image optimisation', () => {
  it('gives WebP to browsers that take it and JPEG to the rest', async () => {
    const { get } = start()
    const modern = await get(imageUrl(photo, 256), { accept: 'image/avif,image/webp,*/*' })
    expect(modern.headers.get('vary')).toBe('accept')
    expect(await pictureOf(modern)).toMatchObject({ format: 'webp', width: 256, height: 171 })
    expect(await pictureOf(await get(imageUrl(photo, 256), { accept: '*/*' }))).toMatchObject({
      format: 'jpeg',
    })
  })

  it('uses quality 75 unless told otherwise', async () => {
    const { get } = start()
    const at = async (query) => bytesOf(await get(`/image?url=${photo.src}&${query}`))
    expect(await at('width=256')).toEqual(await at('w=256&q=75'))
    expect((await at('width=256&quality=20')).length).toBeLessThan((await at('width=256')).length)
  })

  it('rounds a width up to the next size and never enlarges a bitmap', async () => {
    const { get } = start()
    expect((await pictureOf(await get(`/image?url=${photo.src}&width=200`))).width).toBe(256)
    expect((await pictureOf(await get(`/image?url=${photo.src}&width=2048`))).width).toBe(600)
  })

  it('draws an SVG as a PNG of any size for share cards and mails', async () => {
    expect(await pictureOf(await start().get(pngUrl(logo, 512)))).toMatchObject({ format: 'png', width: 512 })
  })

  it('offers each size up to the picture’s own, and leaves an SVG alone', () => {
    expect(imageSrcSet(photo)).toMatch(/width=32 32w, .*width=512 512w, \S+width=640 600w$/)
    expect([imageUrl(logo, 64), imageSrcSet(logo)]).toEqual([logo.src, undefined])
  })

  it.each([
    'https://pictures.example/media/photo-600x400.jpg',
    '//pictures.example/media/photo-600x400.jpg',
    '/media/../photo-600x400.jpg',
    '/media/photo-600x400.jpg?again',
    '',
  ])('refuses anything but our own images: "%s"', async (url) => {
    const { get, state } = start()
    const response = await get(`/image?url=${encodeURIComponent(url)}&width=64`)
    expect([response.status, state.reads]).toEqual([400, []])
    expect(await response.text()).toContain('our own images')
  })

  it.each([
    ['', 'width'],
    ['width=2049', 'width'],
    ['width=1e2', 'width'],
    ['width=64&quality=0', 'quality'],
    ['width=64&format=tiff', 'format'],
  ])('names the fault in "%s"', async (query, name) => {
    const response = await start().get(`/image?url=${photo.src}&${query}`)
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining(`${name} must be`),
    ])
  })

  it.each([
    [
      'image/svg+xml',
      '<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="9000"/>',
      422,
      '40 million',
    ],
    ['image/png', 'not a picture', 422, 'damaged'],
    ['application/pdf', '%PDF-1.4', 400, 'must name an image'],
  ])('says why it cannot convert a file (%s)', async (contentType, text, status, message) => {
    const { get, state } = start()
    state.files.set('/media/odd.bin', { contentType, bytes: Buffer.from(text) })
    const response = await get('/image?url=/media/odd.bin&width=64')
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(message)])
  })

  it('converts a picture once, however many ask', async () => {
    const { get, state } = start()
    await Promise.all(Array.from({ length: 10 }, () => get(imageUrl(photo, 64))))
    await get(imageUrl(photo, 64))
    expect(state.reads).toEqual([photo.src])
  })

  it('turns away a flood of different conversions and then recovers', async () => {
    const { get } = start()
    const ask = (index) =>
      get(`/image?url=${photo.src}&width=${index < 100 ? 32 : 48}&quality=${(index % 100) + 1}`)
    const responses = await Promise.all(Array.from({ length: 130 }, (_, index) => ask(index)))
    expect(responses.filter(({ status }) => status === 503)).toHaveLength(28)
    expect((await ask(129)).status).toBe(200)
  })
})

describe('the address image', () => {
  it.each([
    ['1 Sample Road\nSampletown', 20],
    ['Office 204, 1000 Long Example Boulevard, 12345 Sampletown, Exampleland', 36],
    ['〒100-0001 東京都千代田区見本町一丁目二番三号 見本ビル 十階 二〇四号室', 36],
  ])('draws "%s" at the size that the page reserves', async (address, height) => {
    const { get, state } = start()
    state.regions[0].seller.address = address
    const picture = await pictureOf(await get('/address.svg?region=unknown&language=xx'))
    expect(picture).toMatchObject({ width: addressLayout(address).width, height })
  })

  it('keeps markup in a region’s address as text', async () => {
    const { get, state } = start()
    state.regions[1].seller.address = 'A & B </text><script>\u0000'
    const svg = await bytesOf(await get('/address.svg?region=us'))
    expect(svg.toString()).toContain('A &amp; B &lt;/text&gt;&lt;script&gt;')
    expect((await sharp(svg).metadata()).height).toBe(20)
  })
})
