import { compileContent } from '#core/compile/compile-content.ts'
import type { Problem } from '#core/model/compiled.ts'
import { packVersion, type PackedVersion } from './manifest.ts'

export const siteSubject = 'site'

/** The site or one funnel, as its published documents now stand. */
export interface Candidate {
  subject: string
  funnel?: { documentId: string; funnelId: string }
  problems: Problem[]
  /** Absent when the checks found an error. */
  version: PackedVersion | undefined
}

export function packContent(documents: unknown[]): Candidate[] {
  const { site, funnels } = compileContent(documents)
  return [
    { subject: siteSubject, problems: site.problems, version: site.compiled && packVersion(site.compiled) },
    ...funnels.map(({ documentId, funnelId, problems, compiled }) => ({
      subject: `funnel:${documentId}`,
      funnel: { documentId, funnelId },
      problems,
      version: compiled && packVersion(compiled, funnelId),
    })),
  ]
}
