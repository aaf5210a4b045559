import type { Problem } from '#core/model/compiled.ts'
import { CommandError, readAsAdmin, type ServerOptions } from './server-client.ts'

const hasError = ({ problems }: { problems: Problem[] }) =>
  problems.some((problem) => problem.severity === 'error')

function describe(name: string, state: { liveVersion?: string | undefined; problems: Problem[] }): string[] {
  const version = state.liveVersion?.slice(0, 8)
  const verdict = !version
    ? 'not live'
    : hasError(state)
      ? `still on its last good version, ${version}`
      : `live as ${version}`
  return [
    `${name}: ${verdict}`,
    ...state.problems.map(
      ({ severity, message, documentId, path }) =>
        `  ${severity}: ${message} (${[documentId, path].join(' ').trim()})`,
    ),
  ]
}

export async function check(funnelId: string | undefined, options: ServerOptions): Promise<void> {
  const { site, funnels: all } = await readAsAdmin(options, 'GET /admin/content/status')
  const funnels = all.filter((funnel) => !funnelId || funnel.funnelId === funnelId)
  if (funnelId && funnels.length === 0) {
    throw new CommandError(
      `No published funnel has the id ${funnelId}. There are: ${all.map((each) => each.funnelId).join(', ')}.`,
    )
  }
  const lines = [
    ...describe('site', site),
    ...funnels.flatMap((funnel) => describe(`funnel ${funnel.funnelId}`, funnel)),
  ]
  console.log(options.json ? JSON.stringify({ site, funnels }, null, 2) : lines.join('\n'))
  if ([site, ...funnels].some(hasError)) process.exitCode = 1
}
