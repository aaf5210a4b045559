import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Database } from '../database/database.ts'
import { createLane } from '../jobs/lane.ts'
import type { LiveContent } from '../versions/live-content.ts'
import { createAnalyst } from './analyst.ts'
import { createHost } from './host.ts'
import { rollUpBatch } from './roll-up/roll-up-batch.ts'

const freshForMs = 2000
const longestWaitMs = 300

export type Results = ReturnType<typeof createResults>

/**
 * Keeps the roll-ups up to date. It goes by real time and is no due work, since a sandbox whose clock is moved
 * by a year has no use for a roll-up after each renewal.
 */
export function createResults(db: Database, content: LiveContent, log: Logger) {
  const analyst = createAnalyst(createHost(db, content))
  const report = (err: unknown) => log.error({ err, work: 'results' }, 'Background work failed')
  let isInBackground = false
  let isBehind = false
  let rolledUpAt = -Infinity

  async function step(): Promise<number> {
    const start = performance.now()
    isBehind = await rollUpBatch(db, analyst)
    rolledUpAt = start
    // Through a backlog, it rests half as long as it works.
    return isBehind ? (performance.now() - start) / 2 : Infinity
  }
  const lane = createLane(step, report)

  async function rollUp(): Promise<void> {
    while ((await lane.exclusively(step)) < Infinity);
  }
  const stepUnlessFresh = async () => performance.now() - rolledUpAt < freshForMs || step()

  return {
    ask: analyst.ask,
    /** Resolves once every change so far is in the roll-ups. Call it before deleting visits. */
    rollUp,
    /** Before a report: takes in the last few seconds, but never keeps a page waiting for a backlog. */
    async freshen(): Promise<void> {
      if (!isInBackground) await rollUp()
      else if (!isBehind)
        await Promise.race([lane.exclusively(stepUnlessFresh).catch(report), sleep(longestWaitMs)])
    },
    isBehind: () => isBehind,
    start() {
      isInBackground = true
      lane.start()
    },
    async close() {
      await lane.stop()
      await analyst.close()
    },
  }
}
