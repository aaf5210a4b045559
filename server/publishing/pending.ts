import type { RouteInput, RouteOutput } from '#core/api/contract.ts'
import type { StaffMember } from '#core/api/staff-routes.ts'
import { changeOf } from '#core/publishing/differences.ts'
import { funnelIn, siteSubject, subjectOf } from '#core/publishing/subjects.ts'
import { subjectTitle } from '#core/publishing/titles.ts'
import type { AppContext } from '../context.ts'
import { approve, refusalFor } from './approved.ts'
import { impactOf, type Impact } from './impact.ts'
import { readWorkspace, writersOf } from './workspace.ts'

export async function countPending(
  context: AppContext,
): Promise<RouteOutput<'GET /admin/publishing/pending'>> {
  const { drafted, pendingIn } = await readWorkspace(context)
  return drafted.subjects.map((subject) => ({
    funnel: funnelIn(subject),
    title: subjectTitle(subject, drafted),
    drafts: pendingIn(subject).length,
  }))
}

export async function listPending(
  context: AppContext,
  member: StaffMember,
  subject: string,
): Promise<RouteOutput<'GET /admin/publishing/drafts'>> {
  const workspace = await readWorkspace(context)
  const { published, drafted, drafts, sides } = workspace
  const ids = workspace.pendingIn(subject)
  const writers = await writersOf(
    context,
    ids.map((id) => drafts.get(id)?._rev),
  )
  const others = published.subjects
    .filter((other) => other !== subject && other !== siteSubject)
    .map((other) => ({
      title: subjectTitle(other, published),
      parts: new Set(published.partsOf(other).map(({ _id }) => _id)),
    }))
  return {
    title: subjectTitle(subject, drafted),
    now: context.clock.now().toISOString(),
    drafts: approve(workspace, ids)
      .toSorted((a, b) => ids.indexOf(a.document._id) - ids.indexOf(b.document._id))
      .map(({ document, draftRevision = '' }) => {
        const current = published.byId.get(document._id)
        return {
          ...changeOf(current, document, sides),
          editedBy: writers.get(draftRevision),
          stamp: workspace.stampOf(document._id),
          refusal: refusalFor(member, document, workspace),
          sharedWith: others.filter(({ parts }) => parts.has(document._id)).map(({ title }) => title),
        }
      }),
  }
}

export async function checkChosen(
  context: AppContext,
  { funnel, ids, alone }: RouteInput<'POST /admin/publishing/check'>,
): Promise<Impact> {
  const workspace = await readWorkspace(context)
  const documents = approve(workspace, ids).map(({ document }) => document)
  return impactOf(context, workspace, alone ? undefined : subjectOf(funnel), documents)
}

export async function checkAllDrafts(
  context: AppContext,
): Promise<RouteOutput<'GET /admin/content/draft-status'>> {
  const { drafted } = await readWorkspace(context)
  const [site, ...funnels] = await context.content.tryOut(drafted, drafted.subjects)
  return {
    site: { problems: site?.problems ?? [] },
    funnels: funnels.flatMap(({ funnel, problems }) => (funnel ? [{ ...funnel, problems }] : [])),
  }
}
