import { inspect } from 'node:util'
import { drizzle } from 'drizzle-orm/node-postgres'
import type pg from 'pg'
import { pino } from 'pino'
import { createRandom } from '#core/random.ts'
import { providers } from '#server/billing/providers/registry.ts'
import { day } from '#server/billing/waits.ts'
import type { AppContext } from '#server/context.ts'
import { createWebhookSender, regret } from './aftermath.ts'
import { audit, type Violations } from './audit/audit.ts'
import { createBank } from './bank.ts'
import { liveAsBuyer } from './buyers.ts'
import { createFaultyProvider } from './faulty-provider.ts'
import { createPlans } from './plans.ts'
import { createProcesses } from './processes.ts'
import { tell } from './requests.ts'
import { createTimeline } from './timeline.ts'
import { createWorkers } from './workers.ts'
import type { World } from './world.ts'

export interface SimulationOptions {
  /** Gives the settings and the published content. Its database and clock are not used. */
  base: AppContext
  /** A migrated database with no orders in it. */
  pool: pg.Pool
  seed: number
  buyers: number
  months: number
  /** How likely a call to the provider is to time out, and as likely again to lose its reply. */
  networkFaultChance?: number
  onMonth?: (month: number) => void
}

export interface Result {
  figures: Record<string, number>
  violations: Violations
}

// The first buyers meet 31 January and a leap day.
const start = Date.UTC(2032, 0, 1)
const outage = { from: start + 58 * day, until: start + 61 * day }
const timeToSettle = 14 * day
const daysBetweenAnalyses = 7

/** What the server is right to log when the provider misbehaves. */
const expectedErrors = /wrong amount|refund failed|for over a day|gives no list/

function arrivals(world: World, count: number, end: number): void {
  for (let number = 1; number <= count; number++) {
    const latest = world.random.chance(0.7) ? start + (end - start) / 5 : end - 20 * day
    const buyer = { email: `buyer-${number}@example.com`, claimId: `browser-${number}` }
    world.timeline.at(world.random.between(start, latest), () => tell(world, liveAsBuyer(world, buyer)))
  }
}

async function createWorld({ base, seed }: SimulationOptions, client: pg.PoolClient, end: number) {
  const random = createRandom(seed)
  const timeline = createTimeline(start)
  const hasFaults = () => timeline.now() < end
  const tallies: Record<string, number> = {}
  const complaints: string[] = []
  const complain: World['complain'] = (what, error) =>
    void complaints.push(error ? `${what}: ${inspect(error)}` : what)
  const log = pino(
    { level: 'error', base: null, timestamp: false },
    { write: (line) => (expectedErrors.test(line) ? undefined : complain(line.trim())) },
  )
  const clock = { now: () => new Date(timeline.now()) }
  const observer = { ...base, clock, db: drizzle(client, { casing: 'snake_case' }) }
  const workers = createWorkers(observer)
  function onStatement(table: string | undefined) {
    timeline.tick()
    workers.noteWrite(table)
  }
  const processes = createProcesses({ client, random, hasFaults, onStatement })
  const funnel = await base.content.locate({})
  // Mails stop in the outbox: a job would only wake the worker that sends them.
  const jobs = { ...base.jobs, enqueue: async () => {}, nudge() {} }
  const content = { ...base.content, funnelAt: async () => funnel }
  const world: World = {
    context: { ...base, db: processes.db, clock, log, jobs, content },
    random,
    timeline,
    processes,
    hasFaults,
    complain,
    tally: (what) => void (tallies[what] = (tallies[what] ?? 0) + 1),
    plans: createPlans(funnel, start + (end - start) / 6),
    promises: { cancellations: [], freeDays: [] },
    bank: createBank({
      random,
      timeline,
      hasFaults,
      onChange: createWebhookSender(() => world),
      onPaid: (payment) => tell(world, regret(world, payment)),
    }),
  }
  return { world, workers, observer, tallies, complaints }
}

async function run(options: SimulationOptions, client: pg.PoolClient): Promise<Result> {
  const end = Date.UTC(2032, options.months, 1)
  const { world, workers, observer, tallies, complaints } = await createWorld(options, client, end)
  const { timeline, processes } = world
  const provider = createFaultyProvider(world, options.networkFaultChance ?? 0.02)
  providers.sandbox = () => provider
  arrivals(world, options.buyers, end)
  for (let month = 1; month <= options.months; month++)
    timeline.at(Date.UTC(2032, month, 1), () => options.onMonth?.(month))

  let analyseAt = start + day
  while (timeline.now() < end + timeToSettle) {
    const isDown = () => timeline.now() >= outage.from && timeline.now() < outage.until
    timeline.advance(Math.min(isDown() ? outage.until : await workers.nextDueAt(world), end + timeToSettle))
    if (!isDown()) await workers.startWhatIsDue(world)
    await processes.runAll()
    if (timeline.now() < analyseAt) continue
    // Months pass in seconds, which is too fast for the database's own statistics.
    await client.query(
      'analyze accounts, orders, attempts, subscriptions, saved_methods, refunds, disputes, webhook_inbox, ledger_entries',
    )
    analyseAt = timeline.now() + Math.max(daysBetweenAnalyses * day, (timeline.now() - start) / 2)
  }

  const { figures, violations } = await audit(world, observer.db)
  const { statements, crashes, stepsCrashedAt } = processes.counts()
  return {
    figures: {
      ...figures,
      ...tallies,
      crashes,
      'distinct steps crashed at': stepsCrashedAt,
      'SQL statements': statements,
    },
    violations: { ...violations, 'unexpected error': complaints },
  }
}

/** Takes the sandbox provider's place while it runs, so a process can run only one at a time. */
export async function simulate(options: SimulationOptions): Promise<Result> {
  const { sandbox } = providers
  const client = await options.pool.connect()
  try {
    return await run(options, client)
  } finally {
    providers.sandbox = sandbox
    // Its prepared statements go with it.
    await client.query('deallocate all').finally(() => client.release(true))
  }
}
