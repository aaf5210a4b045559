import type { IncomingMessage, ServerResponse } from 'node:http'
import { LRUCache } from 'lru-cache'
import { apiErrors } from '#core/api/errors.ts'
import { immutable } from '../media/file-response.ts'
import type { Versions } from '../versions/versions.ts'
import { precompress, sendPrecompressed, sizeOf, type Precompressed } from './precompressed.ts'

const json = 'application/json; charset=utf-8'
/** Any other part is for the server alone. */
const publicParts = ['quiz', 'sale', 'site'] as const

/** `GET /api/content/<version>/<language>/<part>`: the address names the content, so any cache may keep it. */
export function contentPartsHandler(versions: Versions) {
  const bodies = new LRUCache<string, Precompressed, unknown>({
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: sizeOf,
    ignoreFetchAbort: true,
    fetchMethod: (_hash, _stale, { context: data }) => precompress(Buffer.from(JSON.stringify({ data }))),
  })

  return async (request: IncomingMessage, response: ServerResponse, pathname: string) => {
    const [version = '', language = '', wanted, ...rest] = pathname.split('/').slice(3)
    const name = rest.length === 0 ? publicParts.find((each) => each === wanted) : undefined
    const part = name && (await versions.part(version, language, name))
    const body = part && (await bodies.fetch(part.hash, { context: part.value }))
    if (body) {
      sendPrecompressed(request, response, 200, body, { 'content-type': json, 'cache-control': immutable })
      return
    }
    const error = { code: apiErrors.validationFailed.code, message: 'No version has that part.' }
    response
      .writeHead(404, { 'content-type': json, 'cache-control': 'no-store' })
      .end(JSON.stringify({ error }))
  }
}
