import type { IncomingMessage } from 'node:http'
import { z } from 'zod'
import { transformSchema } from '../assets/transform.ts'
import { notFound, unauthorized } from '../errors.ts'
import { limits } from '../limits.ts'
import { dataset, mountPath, projectId, type AssetKind } from '../types.ts'
import { parseSearch, type Address } from './address.ts'
import { readBytes } from './body.ts'
import { jsonText, route, type Content, type Parts } from './route.ts'

const label = z.string().max(1000).optional()
const labels = z.object({ filename: label, title: label, description: label, label, creditLine: label })

/** A Studio opened under another of the server's names has its cookie there, and must load images from there. */
export function withCallersOrigin(json: string, { headers }: IncomingMessage, publicUrl: string): string {
  const page = URL.parse(headers.referer ?? '')
  if (
    !page ||
    page.host !== headers.host ||
    page.origin === publicUrl ||
    !/^https?:\/\/[\w.:[\]-]+$/.test(page.origin)
  )
    return json
  return json.replaceAll(`"url":"${publicUrl}${mountPath}/`, `"url":"${page.origin}${mountPath}/`)
}

const uploadRoute = (kind: AssetKind) =>
  route(`POST /assets/${kind}s/:dataset`, async ({ request, search, user }, { assets, publicUrl }) => {
    const bytes = await readBytes(request, limits.uploadBytes)
    const document = await assets.upload(kind, bytes, parseSearch(labels, search), user)
    return jsonText(withCallersOrigin(JSON.stringify({ document }), request, publicUrl))
  })

export const uploadRoutes = [uploadRoute('image'), uploadRoute('file')]

const assetPath = new RegExp(`^/(image|file)s/${projectId}/${dataset}/([\\w-]+)\\.(\\w+)(?:/[^/]*)?$`)

export function assetIdAt(path: string): string | undefined {
  return assetPath.exec(path)?.slice(1).join('-')
}

const attachment = (filename: string) =>
  `attachment; filename*=UTF-8''${encodeURIComponent(filename.slice(0, 200).toWellFormed()).replace(/['()*]/g, '_')}`

/** The only route open to everyone, and only for an image that a published document uses. */
export async function serveAsset(
  id: string,
  request: IncomingMessage,
  { search }: Address,
  parts: Parts,
): Promise<Content> {
  const isImage = id.startsWith('image-')
  const isPublic = isImage && parts.dataset.isUsedByPublished(id)
  if (!isPublic && !(await parts.hooks.authenticate(request))) throw unauthorized()

  const document = parts.dataset.get(id)
  const content =
    document &&
    (await (isImage ? parts.assets.render(id, parseSearch(transformSchema, search)) : parts.assets.read(id)))
  if (!content) throw notFound(`There is no asset "${id}".`)

  const download = search.get('dl')
  return {
    type: content.mimeType,
    body: content.bytes,
    headers: {
      'cache-control': `${isPublic ? 'public' : 'private'}, max-age=31536000, immutable`,
      'content-security-policy':
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox",
      ...((download !== null || !isImage) && {
        'content-disposition': attachment(download || String(document.originalFilename)),
      }),
    },
  }
}
