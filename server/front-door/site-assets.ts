import { readdirSync, readFileSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import path from 'node:path'
import { immutable } from '../media/file-response.ts'
import { packagePath } from '../platform/package-root.ts'
import { contentTypes } from './content-types.ts'
import { sendPrecompressed, sendText, type Precompressed } from './precompressed.ts'

/** The site's code and fonts, from memory: a rebuild beside a running server takes nothing from its visitors. */
export function siteAssetsHandler() {
  const folder = packagePath('web/.next/static')
  const names = new Set(readdirSync(folder, { recursive: true, encoding: 'utf8' }))
  const read = (name: string) => (names.has(name) ? readFileSync(path.join(folder, name)) : undefined)
  const assets = new Map<string, { type: string; body: Precompressed }>(
    [...names].flatMap((name) => {
      const type = contentTypes[path.extname(name)]
      const identity = type && read(name)
      if (!identity) return []
      const body = { identity, gzip: read(`${name}.gz`), br: read(`${name}.br`), etag: `W/"${name}"` }
      return [[`/_next/static/${name}`, { type, body }] as const]
    }),
  )

  return (request: IncomingMessage, response: ServerResponse) => {
    const asset = assets.get(request.url?.split('?')[0] ?? '')
    if (!asset) return sendText(response, 404, 'No such file.')
    sendPrecompressed(request, response, 200, asset.body, {
      'content-type': asset.type,
      'cache-control': immutable,
    })
  }
}
