import { readFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import path from 'node:path'
import { immutable } from '../media/file-response.ts'
import { packagePath } from '../platform/package-root.ts'
import { contentTypes } from './content-types.ts'
import { precompress, sendPrecompressed, sendText, type Precompressed } from './precompressed.ts'

/** The Studio tries a few of Sanity's hosts whatever its settings say. This policy is what stops it. */
const contentSecurityPolicy = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ')

const pageHeaders = {
  'cache-control': 'no-cache',
  'content-security-policy': contentSecurityPolicy,
  'referrer-policy': 'same-origin',
  'x-robots-tag': 'noindex',
}
const assetHeaders = { 'cache-control': immutable }

/** Serves the built Studio: its hashed files under /studio/assets, and its one page at every other address. */
export function studioFiles(folder = packagePath('dist/studio')) {
  const files = new Map<string, Promise<Precompressed | undefined>>()

  function load(name: string) {
    const file =
      files.get(name) ?? readFile(path.join(folder, name)).then(precompress, () => void files.delete(name))
    files.set(name, file)
    return file
  }

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(response, 405, 'Method not allowed.', { allow: 'GET, HEAD' })
    }
    const url = request.url ?? ''
    const isAsset = url.startsWith('/studio/assets/')
    const name = isAsset ? /^\/studio\/(assets\/[\w-][\w.-]*)(\?|$)/.exec(url)?.[1] : 'index.html'
    const file = name && (await load(name))
    if (!file)
      return isAsset
        ? sendText(response, 404, 'Not found.')
        : sendText(response, 503, 'The Studio has not been built.')
    sendPrecompressed(request, response, 200, file, {
      ...(isAsset ? assetHeaders : pageHeaders),
      'content-type': contentTypes[path.extname(name)] ?? 'application/octet-stream',
      'x-content-type-options': 'nosniff',
    })
  }
}
