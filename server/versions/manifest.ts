import { createHash } from 'node:crypto'
import { parseVersionId } from '#core/experiments/arm-version.ts'
import { combinationKey, fitsExperiments } from '#core/experiments/combinations.ts'
import type { CompiledFunnel, CompiledSite, Parts } from '#core/model/compiled.ts'

/** Raise it when a stored part could no longer be read as it is, and upgrade older parts on reading. */
export const versionFormat = 1

export type PartName = keyof Parts

export interface Manifest {
  format: number
  /** Absent in a version of the site. */
  funnelId?: string
  formerIds?: string[]
  takesOver?: CompiledFunnel['takesOver']
  languages: [string, ...string[]]
  /** By language, the hash of each part. Versions share the parts that did not change. */
  parts: Record<string, Partial<Record<PartName, string>>>
  experiments?: CompiledFunnel['experiments']
  /** The same as `parts`, for each combination of arms. */
  armParts?: Record<string, Manifest['parts']>
  leadsTo?: string
}

export interface PackedVersion {
  /** The hash of the manifest, and so of all the content. */
  id: string
  manifest: Manifest
  /** JSON by hash. */
  parts: Map<string, string>
  media: string[]
}

const hashOf = (json: string) => createHash('sha256').update(json).digest('hex').slice(0, 32)

/** The hashes of the parts that the arms in a version's id get. Undefined for arms that it does not have. */
export function partHashesOf({ parts, experiments = [], armParts }: Manifest, id: string) {
  const picks = parseVersionId(id)?.picks ?? []
  if (!fitsExperiments(experiments, picks)) return undefined
  return armParts?.[combinationKey(experiments, picks)] ?? parts
}

const mediaField = /[{,]"(?:src|file)":"(\/media\/[\w.-]+)"/g

export function packVersion(compiled: CompiledSite | CompiledFunnel, funnelId?: string): PackedVersion {
  const parts = new Map<string, string>()
  const store = (part: unknown) => {
    const json = JSON.stringify(part)
    const hash = hashOf(json)
    parts.set(hash, json)
    return hash
  }
  const hashesOf = (byLanguage: Record<string, object>): Manifest['parts'] =>
    Object.fromEntries(
      compiled.languages.map((language) => [
        language,
        Object.fromEntries(
          Object.entries(byLanguage[language] ?? {}).map(([name, part]) => [name, store(part)]),
        ),
      ]),
    )
  const manifest: Manifest = {
    format: versionFormat,
    ...('formerIds' in compiled && { funnelId, formerIds: compiled.formerIds }),
    ...('takesOver' in compiled && { takesOver: compiled.takesOver }),
    languages: compiled.languages,
    parts: hashesOf(compiled.parts),
    ...('leadsTo' in compiled && { leadsTo: compiled.leadsTo }),
    ...('experiments' in compiled && {
      experiments: compiled.experiments,
      armParts: Object.fromEntries(
        Object.entries(compiled.armParts ?? {}).map(([key, each]) => [key, hashesOf(each)]),
      ),
    }),
  }
  const media = [...parts.values()].flatMap((json) =>
    [...json.matchAll(mediaField)].flatMap((match) => match[1] ?? []),
  )
  return { id: hashOf(JSON.stringify(manifest)), manifest, parts, media: [...new Set(media)] }
}
