import { isFields } from '#core/content/raw.ts'
import type { AppContext } from '../context.ts'
import { StatusError } from '../http/failure.ts'
import { fileResponse, sandboxPolicy } from '../media/file-response.ts'
import type { LiveContent } from '../versions/live-content.ts'

const mediaFolder = '/media/'

/** A published picture is kept for good, so each is looked up once. */
const publishedPictures = new WeakMap<LiveContent, Set<string>>()

function picturesIn(value: unknown): { src: string }[] {
  if (Array.isArray(value)) return value.flatMap(picturesIn)
  if (!isFields(value)) return []
  const isPicture = typeof value.src === 'string' && value.src.startsWith(mediaFolder) && 'width' in value
  return isPicture ? [value as { src: string }] : Object.values(value).flatMap(picturesIn)
}

/** `/media` serves only what is published. This gives the other pictures of a fresh compile an address that asks who is looking. */
export async function readdressDraftPictures(
  { content }: AppContext,
  parts: object,
  addressOf: (name: string) => string,
) {
  const published = publishedPictures.get(content) ?? new Set()
  publishedPictures.set(content, published)
  for (const picture of new Set(picturesIn(parts))) {
    if (published.has(picture.src) || (await content.media(picture.src))) published.add(picture.src)
    else picture.src = addressOf(picture.src.slice(mediaFolder.length))
  }
}

export async function draftPicture({ store }: AppContext, name: string): Promise<Response> {
  const assetId = `image-${name.replace('.', '-')}`
  const picture = (await store.assets([assetId])).get(assetId)
  if (!picture) throw new StatusError(404, 'validationFailed', 'The content store has no such picture.')
  return fileResponse(picture, {
    'cache-control': 'no-store',
    'content-security-policy': sandboxPolicy,
    'x-robots-tag': 'noindex',
  })
}
