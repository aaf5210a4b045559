import type { AppContext } from '../context.ts'
import type { Database } from '../database/database.ts'
import type { DueWork } from './job.ts'

/** Work that each process does every so often, and that is harmless to repeat. `run` answers `more` to go on at once. */
export function periodic(
  name: string,
  everyMs: number,
  run: (context: AppContext) => Promise<'more' | 'done'>,
): DueWork {
  const lastRuns = new WeakMap<Database, number>()
  return {
    name,
    isPeriodic: true,
    async nextDueAt({ db, clock }) {
      const now = clock.now()
      return Math.abs(now.getTime() - (lastRuns.get(db) ?? -Infinity)) >= everyMs ? now : undefined
    },
    async runDue(context) {
      // Set first, so that a failure waits its turn.
      lastRuns.set(context.db, context.clock.now().getTime())
      if ((await run(context)) === 'more') lastRuns.delete(context.db)
    },
  }
}
