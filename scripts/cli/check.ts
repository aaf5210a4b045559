import type { Problem } from '#core/model/compiled.ts'
import { CommandError, readAsAdmin, type ServerOptions } from './server-client.ts'

const hasError = ({ problems }: { problems: Problem[] }) =>
  problems.some((problem) => problem.severity === 'error')

interface State {
  liveVersion?: string | undefined
  problems: Problem[]
}

function verdictOn(state: State, isOfDrafts: boolean): string {
  if (isOfDrafts) return hasError(state) ? 'cannot be published' : 'can be published'
  const version = state.liveVersion?.slice(0, 8)
  if (!version) return 'not live'
  return hasError(state) ? `still on its last good version, ${version}` : `live as ${version}`
}

function describe(name: string, state: State, isOfDrafts = false): string[] {
  return [
    `${name}: ${verdictOn(state, isOfDrafts)}`,
    ...state.problems.map(
      ({ severity, message, documentId, path }) =>
        `  ${severity}: ${message} (${[documentId, path].join(' ').trim()})`,
    ),
  ]
}

export async function check(
  funnelId: string | undefined,
  options: ServerOptions & { drafts?: true },
): Promise<void> {
  const { site, funnels: all } = await readAsAdmin(
    options,
    options.drafts ? 'GET /admin/content/draft-status' : 'GET /admin/content/status',
  )
  const funnels = all.filter((funnel) => !funnelId || funnel.funnelId === funnelId)
  if (funnelId && funnels.length === 0) {
    throw new CommandError(
      `No ${options.drafts ? '' : 'published '}funnel has the id ${funnelId}. There are: ${all.map((each) => each.funnelId).join(', ')}.`,
    )
  }
  const lines = [
    ...describe('site', site, options.drafts),
    ...funnels.flatMap((funnel) => describe(`funnel ${funnel.funnelId}`, funnel, options.drafts)),
  ]
  console.log(options.json ? JSON.stringify({ site, funnels }, null, 2) : lines.join('\n'))
  if ([site, ...funnels].some(hasError)) process.exitCode = 1
}
