import { compileOneFunnel, compileTheSite } from '#core/compile/compile-content.ts'
import { surroundingsOf } from '#core/compile/surroundings.ts'
import type { Problem } from '#core/model/compiled.ts'
import { siteSubject, subjectOf } from '#core/publishing/subjects.ts'
import { packVersion, type PackedVersion } from './manifest.ts'

export { siteSubject }

/** The site or one funnel, as its documents now stand. */
export interface Candidate {
  subject: string
  funnel?: { documentId: string; funnelId: string }
  problems: Problem[]
  /** Absent when the checks found an error. */
  version: PackedVersion | undefined
}

/** The site and every funnel, or only these subjects. */
export function packContent(documents: unknown[], subjects?: string[]): Candidate[] {
  const surroundings = surroundingsOf(documents)
  const isWanted = (subject: string) => !subjects || subjects.includes(subject)
  const sites = isWanted(siteSubject) ? [compileTheSite(surroundings)] : []
  return [
    ...sites.map(({ problems, compiled }) => ({
      subject: siteSubject,
      problems,
      version: compiled && packVersion(compiled),
    })),
    ...surroundings.library
      .ofType('funnel')
      .filter(({ id }) => isWanted(subjectOf(id)))
      .map((funnel) => {
        const { documentId, funnelId, problems, compiled } = compileOneFunnel(funnel, surroundings)
        const version = compiled && packVersion(compiled, funnelId)
        return { subject: subjectOf(documentId), funnel: { documentId, funnelId }, problems, version }
      }),
  ]
}
