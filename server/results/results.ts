import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Database } from '../database/database.ts'
import { createLane } from '../jobs/lane.ts'
import type { LiveContent } from '../versions/live-content.ts'
import { createAnalyst } from './analyst.ts'
import { trafficHeld } from './blocks/repository.ts'
import { createHost } from './host.ts'
import { rollUpBatch } from './roll-up/roll-up-batch.ts'
import type { Dataset } from './tables.ts'

const freshForMs = 2000
const longestWaitMs = 100
const warmUpEveryMs = 60_000
/** Fewer are read in no time when they are asked for. */
const visitsWorthWarming = 20_000

export type Results = ReturnType<typeof createResults>

/**
 * Keeps the roll-ups up to date. It goes by real time and is no due work, since a sandbox whose clock is moved
 * by a year has no use for a roll-up after each renewal.
 */
export function createResults(db: Database, content: LiveContent, log: Logger, mode: Dataset) {
  const analyst = createAnalyst(createHost(db, content))
  const report = (err: unknown) => log.error({ err, work: 'results' }, 'Background work failed')
  let isInBackground = false
  let isBehind = false
  let rolledUpAt = -Infinity
  let warmedAt = -Infinity

  async function step(): Promise<number> {
    const start = performance.now()
    isBehind = await rollUpBatch(db, analyst)
    rolledUpAt = start
    // Through a backlog, it rests half as long as it works.
    return isBehind ? (performance.now() - start) / 2 : Infinity
  }
  const lane = createLane(step, report)

  /** Renewals change old blocks all day long, and the morning's first report should not have to read them all. */
  async function warmUp(): Promise<number> {
    if (isBehind || performance.now() - warmedAt < warmUpEveryMs) return Infinity
    warmedAt = performance.now()
    const held = (await trafficHeld(db)).find(({ dataset }) => dataset === mode)
    if (held && held.visitors >= visitsWorthWarming) await analyst.ask().warmUp(mode)
    return Infinity
  }
  const lanes = [lane, createLane(warmUp, report)]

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
      for (const each of lanes) each.start()
    },
    async close() {
      await Promise.all(lanes.map((each) => each.stop()))
      await analyst.close()
    },
  }
}
