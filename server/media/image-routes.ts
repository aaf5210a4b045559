import { Hono } from 'hono'
import { defaultImageQuality, widestImage, widthToCover } from '#core/images.ts'
import { fileResponse, immutable, refusal, sandboxPolicy } from './file-response.ts'
import type { OptimiseImage } from './image-optimiser.ts'
import { isMediaAddress } from './media-routes.ts'

function wholeNumber(name: string, text: string | undefined, most: number): number {
  const value = /^\d{1,5}$/.test(text ?? '') ? Number(text) : 0
  if (value < 1 || value > most) throw refusal(400, `${name} must be a whole number from 1 to ${most}.`)
  return value
}

export const imageRoutes = (optimise: OptimiseImage) =>
  new Hono().get('/image', async (c) => {
    const { url = '', width, w, quality, q, format } = c.req.query()
    if (!isMediaAddress(url)) throw refusal(400, 'url must be the /media/… address of one of our own images.')
    if (format && format !== 'png') throw refusal(400, 'format must be png, or left out.')

    // `*/*` does not count: mail clients and link previews send it without knowing WebP.
    const takesWebp = c.req.header('accept')?.includes('image/webp')
    const image = await optimise({
      src: url,
      width: widthToCover(wholeNumber('width', width ?? w, widestImage)),
      quality: wholeNumber('quality', quality ?? q ?? String(defaultImageQuality), 100),
      format: format ? 'png' : takesWebp ? 'webp' : 'plain',
    })
    return fileResponse(image, {
      'cache-control': immutable,
      'content-security-policy': sandboxPolicy,
      ...(!format && { vary: 'accept' }),
    })
  })
