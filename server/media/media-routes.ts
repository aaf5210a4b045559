import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import { Hono } from 'hono'
import Negotiator from 'negotiator'
import type { LiveContent, Media } from '#server/versions/live-content.ts'
import { createByteCache } from './byte-cache.ts'
import { fileResponse, immutable, refusal, sandboxPolicy } from './file-response.ts'

const compressors = {
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes),
}

export const isMediaAddress = (src: string) => /^\/media\/[\w-]{1,80}\.[a-z0-9]{3,4}$/.test(src)

export async function publishedFile(content: LiveContent, src: string): Promise<Media> {
  const media = isMediaAddress(src) ? await content.media(src) : undefined
  if (!media) throw refusal(404, 'No published file has this address.')
  return media
}

function bestEncoding(accepted: string | undefined) {
  const encodings = new Negotiator({ headers: { 'accept-encoding': accepted ?? '' } }).encodings([
    'br',
    'gzip',
  ])
  return (['br', 'gzip'] as const).find((encoding) => encodings.includes(encoding))
}

export function mediaRoutes(content: LiveContent) {
  const cached = createByteCache(8 * 2 ** 20)

  return new Hono().get('/media/*', async (c) => {
    const src = c.req.path
    const headers = { 'cache-control': immutable, 'content-security-policy': sandboxPolicy }
    if (!src.endsWith('.svg')) {
      const media = await publishedFile(content, src)
      // Browsers may refuse to show a sandboxed PDF in a tab, but they will save it.
      const isImage = media.contentType.startsWith('image/')
      return fileResponse(media, { ...headers, 'content-disposition': isImage ? 'inline' : 'attachment' })
    }

    const encoding = bestEncoding(c.req.header('accept-encoding'))
    const svg = await cached(`${encoding} ${src}`, async () => {
      const media = await publishedFile(content, src)
      return encoding ? { ...media, bytes: await compressors[encoding](media.bytes) } : media
    })
    return fileResponse(svg, {
      ...headers,
      vary: 'accept-encoding',
      ...(encoding && { 'content-encoding': encoding }),
    })
  })
}
