import { createHash } from 'node:crypto'
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'

/** A body that is compressed once and sent many times. */
export interface Precompressed {
  identity: Buffer
  /** Absent for what does not shrink, such as a font. */
  gzip: Buffer | undefined
  br: Buffer | undefined
  etag: string
}

export const sizeOf = (body: Precompressed) =>
  body.identity.length + (body.gzip?.length ?? 0) + (body.br?.length ?? 0)

export async function precompress(identity: Buffer): Promise<Precompressed> {
  // The first visitor after a publish waits for this: quality 11 would take ten times as long to save a tenth.
  const [zipped, br] = await Promise.all([
    promisify(gzip)(identity),
    promisify(brotliCompress)(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  ])
  return {
    identity,
    gzip: zipped,
    br,
    etag: `W/"${createHash('sha1').update(identity).digest('base64url')}"`,
  }
}

const refused = '(?!\\s*;\\s*q=0(?:\\.0*)?\\s*(?:,|$))'
const acceptsBrotli = new RegExp(`\\bbr\\b${refused}`)
const acceptsGzip = new RegExp(`\\bgzip\\b${refused}`)

export function sendPrecompressed(
  request: IncomingMessage,
  response: ServerResponse,
  status: number,
  body: Precompressed,
  headers: OutgoingHttpHeaders,
): void {
  const accepted = request.headers['accept-encoding'] ?? ''
  const encoding =
    body.br && acceptsBrotli.test(accepted)
      ? 'br'
      : body.gzip && acceptsGzip.test(accepted)
        ? 'gzip'
        : 'identity'
  const common = { vary: 'accept-encoding', ...headers, etag: body.etag }
  if (status === 200 && request.headers['if-none-match'] === body.etag) {
    response.writeHead(304, common).end()
    return
  }
  const bytes = body[encoding] ?? body.identity
  const length = { 'content-length': bytes.length }
  response
    .writeHead(status, {
      ...common,
      ...length,
      ...(encoding !== 'identity' && { 'content-encoding': encoding }),
    })
    .end(bytes)
}

export function sendText(
  response: ServerResponse,
  status: number,
  text: string,
  headers?: OutgoingHttpHeaders,
): void {
  response
    .writeHead(status, {
      'content-type': 'text/plain; charset=utf-8',
      'cache-control': 'no-store',
      ...headers,
    })
    .end(text)
}
