import { LRUCache } from 'lru-cache'
import { nearestLanguage } from '#core/languages.ts'
import type { Parts } from '#core/model/compiled.ts'
import type { Database } from '../database/database.ts'
import type { FunnelContent, Media } from './live-content.ts'
import { isVersionId, type Manifest, type PartName } from './manifest.ts'
import { readManifest, readMedia, readPart } from './repository.ts'

const megabyte = 1024 * 1024

export type Archive = ReturnType<typeof createArchive>

/** Reads stored versions. They never change, so what is cached is never stale. */
export function createArchive(db: Database) {
  const manifests = new LRUCache<string, Manifest>({
    max: 2000,
    fetchMethod: (id) => readManifest(db, id),
    ignoreFetchAbort: true,
  })
  const parts = new LRUCache<string, { size: number; value: unknown }>({
    maxSize: 32 * megabyte,
    sizeCalculation: (part) => part.size,
    ignoreFetchAbort: true,
    async fetchMethod(hash) {
      const json = await readPart(db, hash)
      return json === undefined ? undefined : { size: json.length, value: JSON.parse(json) as unknown }
    },
  })
  const files = new LRUCache<string, Media>({
    maxSize: 48 * megabyte,
    sizeCalculation: (file) => file.bytes.length + 1,
    ignoreFetchAbort: true,
    fetchMethod: (src) => readMedia(db, src),
  })

  /** A part in the nearest language that the version has. */
  async function part<Name extends PartName>(version: string, language: string, name: Name) {
    const manifest = isVersionId(version) ? await manifests.fetch(version) : undefined
    if (!manifest) return undefined
    const nearest = nearestLanguage([language], manifest.languages)
    const hash = manifest.parts[nearest]?.[name]
    const stored = hash === undefined ? undefined : await parts.fetch(hash)
    return hash && stored ? { hash, language: nearest, value: stored.value as Parts[Name] } : undefined
  }

  async function funnelAt(version: string, language: string): Promise<FunnelContent | undefined> {
    const [quiz, sale] = await Promise.all([part(version, language, 'quiz'), part(version, language, 'sale')])
    if (!quiz || !sale) return undefined
    return {
      funnelId: quiz.value.funnelId,
      version,
      language: quiz.language,
      quiz: quiz.value,
      sale: sale.value,
    }
  }

  const media = async (src: string) => (/^\/media\/[\w.-]{1,100}$/.test(src) ? files.fetch(src) : undefined)

  return { part, funnelAt, media }
}
