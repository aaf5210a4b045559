import { LRUCache } from 'lru-cache'
import { parseVersionId } from '#core/experiments/arm-version.ts'
import { fitsExperiments } from '#core/experiments/combinations.ts'
import { nearestLanguage } from '#core/languages.ts'
import type { Parts } from '#core/model/compiled.ts'
import type { Database } from '../database/database.ts'
import type { FunnelContent, Media } from './live-content.ts'
import { partHashesOf, type Manifest, type PartName } from './manifest.ts'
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

  const experimentsAt = async (base: string) => (await manifests.fetch(base))?.experiments ?? []

  async function manifestAt(version: string): Promise<Manifest | undefined> {
    const { base, via } = parseVersionId(version) ?? {}
    if (!base || (via && !fitsExperiments(await experimentsAt(via.base), via.picks))) return undefined
    return manifests.fetch(base)
  }

  /** A part in the nearest language that the version has. */
  async function part<Name extends PartName>(version: string, language: string, name: Name) {
    const manifest = await manifestAt(version)
    if (!manifest) return undefined
    const nearest = nearestLanguage([language], manifest.languages)
    const hash = partHashesOf(manifest, version)?.[nearest]?.[name]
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

  return { part, funnelAt, experimentsAt, media }
}
