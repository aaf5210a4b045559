import { ApiError } from '#core/api/errors.ts'
import type { Affected } from '#core/api/publishing-routes.ts'
import type { Problem } from '#core/model/compiled.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { funnelIn, siteSubject, subjectOf } from '#core/publishing/subjects.ts'
import { subjectTitle } from '#core/publishing/titles.ts'
import type { AppContext } from '../context.ts'
import { fingerprintOf } from '../versions/fingerprints.ts'
import type { Workspace } from './workspace.ts'

export interface Impact {
  /** Of the subject that is being published. */
  problems: Problem[]
  affected: Affected[]
}

const errorsIn = (problems: Problem[]) => problems.filter(({ severity }) => severity === 'error')

const notPublished = (documentId: string): Problem => ({
  severity: 'error',
  rule: 'not-published',
  message: 'This funnel has never been published, so its own draft cannot be left out.',
  documentId,
  documentType: 'funnel',
  path: '',
})

/** What publishing exactly these documents would do, by the compiler that would then run. */
export async function impactOf(
  { content }: Pick<AppContext, 'content'>,
  workspace: Workspace,
  subject: string | undefined,
  documents: ContentDocument[],
): Promise<Impact> {
  const next = workspace.stateWith(documents)
  const touched = next.subjects.filter(
    (each) => each === subject || fingerprintOf(each, next) !== fingerprintOf(each, workspace.published),
  )
  const { site, funnels } = await content.status()
  const standings = new Map([
    [siteSubject, site],
    ...funnels.map((each) => [subjectOf(each.documentId), each] as const),
  ])
  const candidates = await content.tryOut(next, touched)

  const affected = candidates.flatMap(({ subject: other, version, problems }): Affected[] => {
    const standing = standings.get(other)
    if (other === subject || !standing?.liveVersion || version?.id === standing.liveVersion) return []
    // One that an error holds back already is not this change's doing, and must not hold it up.
    const errors = errorsIn(standing.problems).length > 0 ? [] : errorsIn(problems)
    const isUnchanged = !version && errors.length === 0
    return isUnchanged ? [] : [{ funnel: funnelIn(other), title: subjectTitle(other, next), errors }]
  })
  const own = candidates.find((candidate) => candidate.subject === subject)
  return { problems: own?.problems ?? (subject ? [notPublished(funnelIn(subject) ?? '')] : []), affected }
}

export function requireSound({ problems, affected }: Impact): void {
  const [own] = errorsIn(problems)
  if (own)
    throw new ApiError('validationFailed', `Nothing was published, because of an error. ${own.message}`)
  for (const { title, errors } of affected)
    if (errors[0])
      throw new ApiError(
        'validationFailed',
        `Nothing was published, because it would break “${title}”. ${errors[0].message}`,
      )
}
