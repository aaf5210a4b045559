import { LRUCache } from 'lru-cache'
import type { Media } from '#server/versions/live-content.ts'

/** Keeps the most recently used files up to a total size. Requests for one that is being made share the work. */
export function createByteCache(maxBytes: number) {
  const made = new LRUCache<string, Media>({
    maxSize: maxBytes,
    sizeCalculation: (media, key) => media.bytes.length + key.length,
  })
  const making = new Map<string, Promise<Media>>()

  return async (key: string, make: () => Promise<Media>): Promise<Media> => {
    const known = made.get(key) ?? making.get(key)
    if (known) return known
    const work = make()
    making.set(key, work)
    try {
      const media = await work
      made.set(key, media)
      return media
    } finally {
      making.delete(key)
    }
  }
}
