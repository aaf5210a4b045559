import { comparisonOf } from '#server/billing/comparison/daily.ts'
import { billingWork } from '#server/billing/due-work.ts'
import type { AppContext } from '#server/context.ts'
import type { DueWork } from '#server/jobs/job.ts'
import { tell } from './requests.ts'
import type { World } from './world.ts'

const workerCount = 2

/** Where each kind of work keeps its due times, so that only what may have changed is asked again. */
const tableOf: Record<string, string> = {
  'payment-webhooks': 'webhook_inbox',
  'payment-janitor': 'attempts',
  refunds: 'refunds',
  disputes: 'disputes',
  renewals: 'subscriptions',
  'ledger-comparison': 'ledger_comparisons',
}

/** `observer` reaches the database directly, and so never crashes. */
export function createWorkers(observer: AppContext) {
  const comparison = comparisonOf(() => ['sandbox'])
  const kinds = [...billingWork.filter(({ name }) => tableOf[name] && name !== comparison.name), comparison]
  const dueTimes = new Map<string | undefined, number>()

  async function dueTime(work: DueWork): Promise<number> {
    const table = tableOf[work.name]
    const time = dueTimes.get(table) ?? (await work.nextDueAt(observer))?.getTime() ?? Infinity
    dueTimes.set(table, time)
    return time
  }

  // Once the months are over nothing new is charged, so that what is under way can come to rest.
  const wanted = (world: World) => kinds.filter(({ name }) => world.hasFaults() || name !== 'renewals')

  return {
    noteWrite: (table: string | undefined) => void dueTimes.delete(table),

    async nextDueAt(world: World): Promise<number> {
      let earliest = Infinity
      for (const work of wanted(world)) earliest = Math.min(earliest, await dueTime(work))
      return earliest
    },

    /** Both workers go for the same rows. */
    async startWhatIsDue(world: World): Promise<void> {
      for (const work of wanted(world)) {
        if ((await dueTime(work)) > world.timeline.now()) continue
        for (let worker = 0; worker < workerCount; worker++) {
          const round = world.processes.start(work.name, () => work.runDue(world.context))
          tell(
            world,
            round.then(
              (outcome) => outcome.is === 'failed' && world.complain(`${work.name} failed`, outcome.error),
            ),
          )
        }
      }
    },
  }
}
