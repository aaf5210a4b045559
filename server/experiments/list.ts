import type { ListedExperiment } from '#core/api/experiment-routes.ts'
import type { Entry } from '#core/content/entry.ts'
import { Library } from '#core/content/library.ts'
import { compareText } from '#core/content/raw.ts'
import { armTitle, changesPrices, statusOf } from '#core/experiments/documents.ts'
import { audienceOf, readExperiment } from '#core/experiments/running.ts'
import type { AppContext } from '../context.ts'

function listed({ experiments }: AppContext, entry: Entry, library: Library): ListedExperiment {
  const running = readExperiment(entry, library)
  const total = running.arms.reduce((sum, { weight }) => sum + weight, 0)
  const funnel = library.target(entry.object('funnel'))
  const funnelId = funnel?.string('funnelId') ?? ''
  return {
    id: entry.id,
    key: running.key,
    title: entry.string('title') ?? 'Untitled experiment',
    kind: running.kind,
    status: statusOf(entry),
    funnel: funnel && { documentId: funnel.id, funnelId, title: funnel.string('title') ?? funnelId },
    arms: entry.list('arms').map((arm, index) => {
      const { key = '', weight = 0 } = running.arms[index] ?? {}
      return { key, title: armTitle(arm, index), weight, share: total > 0 ? weight / total : 0 }
    }),
    audience: audienceOf(running),
    changesPrices: changesPrices(entry.fields),
    isDecidedElsewhere: experiments.isDecidedElsewhere(running.key),
    startedAt: entry.string('startedAt'),
    stoppedAt: entry.string('stoppedAt'),
    winner: entry.string('winner'),
  }
}

const typesRead = ['experiment', 'funnel', 'language']

/** As published, the latest to start first. */
export async function listExperiments(context: AppContext): Promise<ListedExperiment[]> {
  const library = new Library(
    (await context.content.documents()).filter(({ _type }) => typesRead.includes(_type)),
  )
  return library
    .ofType('experiment')
    .map((entry) => listed(context, entry, library))
    .toSorted((a, b) => compareText(b.startedAt ?? '', a.startedAt ?? ''))
}
