import { HTTPException } from 'hono/http-exception'
import type { Media } from '#server/versions/live-content.ts'

export const immutable = 'public, max-age=31536000, immutable'

/** An SVG opened in a tab of its own would otherwise run its scripts as this site. */
export const sandboxPolicy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"

export const fileResponse = (media: Media, headers: Record<string, string>): Response =>
  new Response(media.bytes as Uint8Array<ArrayBuffer>, {
    headers: {
      'content-type': media.contentType,
      'content-length': String(media.bytes.length),
      'x-content-type-options': 'nosniff',
      ...headers,
    },
  })

export const refusal = (status: 400 | 404 | 422, message: string) => new HTTPException(status, { message })
