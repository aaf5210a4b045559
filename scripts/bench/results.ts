import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Breakdown } from '#core/api/results-figures.ts'
import type { ResultStatus } from '#core/api/results-routes.ts'
import { addDaysTo } from '#server/results/reports/calendar.ts'
import { startPostgres } from '../test/postgres.ts'
import { createClient } from './bench-client.ts'
import { startServer } from './bench-server.ts'
import { copies, loadYear, shiftDays } from './results/load.ts'
import { quantile, rounded, timed } from './timing.ts'

const token = randomUUID()
const looksAtAPage = 7
const rounds = 8
const checkoutsInARound = 25

/** Besides the status and the filters' menus, which every page asks for. */
const pages: Record<string, string[]> = {
  Overview: [
    'breakdown?by=day',
    'breakdown?by=week',
    'breakdown?by=source',
    'breakdown?by=funnel',
    'breakdown?by=region',
  ],
  Steps: ['steps?funnel=adhd', 'breakdown?by=funnel'],
  Answers: ['answers?funnel=adhd'],
  'Cohorts by week': ['cohorts?by=week&age=week', 'breakdown?by=month'],
  'Breakdown by ad': ['breakdown?by=ad&limit=1000'],
  Regions: ['breakdown?by=region'],
  Experiments: ['experiments?'],
  'Overview, filtered': ['breakdown?by=week&filter={"source":["facebook"],"device":["phone"]}'],
}

async function load(origin: string, route: string, body?: string): Promise<Buffer> {
  const response = await fetch(`${origin}/api/admin/results${route}`, {
    headers: { authorization: `Bearer ${token}` },
    ...(body && { method: 'POST', body }),
  })
  if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`)
  return Buffer.from(await response.arrayBuffer())
}

const ask = async <Data>(...request: Parameters<typeof load>) =>
  (JSON.parse((await load(...request)).toString()) as { data: Data }).data

async function checkouts(origin: string, count: number): Promise<number[]> {
  const times = []
  for (let done = 0; done < count; done++)
    times.push(await timed(() => createClient(origin).subscribe(`${randomUUID()}@example.com`, 'Ada')))
  return times
}

const spread = (times: number[]) => ({
  median: rounded(quantile(times, 0.5)),
  p95: rounded(quantile(times, 0.95)),
})

type Open = (routes?: string[]) => Promise<number>

async function measurePages(open: Open) {
  console.log(
    `The overview, asked for the moment the server is up: ${rounded(await open(pages.Overview))} ms`,
  )
  const table: Record<string, object> = {}
  for (const [name, routes] of Object.entries(pages)) {
    const times = []
    for (let look = 0; look < looksAtAPage; look++) times.push(await open(routes))
    table[name] = { median: spread(times).median, slowest: rounded(Math.max(...times)) }
  }
  console.log('Pages, in ms.')
  console.table(table)
}

async function measureCheckout(origin: string, open: Open) {
  const everyPage = Object.values(pages)
  let opened = 0
  const browse = (pauseMs: number) => async (signal: AbortSignal) => {
    while (!signal.aborted) {
      await open(everyPage[opened++ % everyPage.length])
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined)
    }
  }
  const neighbours: Record<string, (signal: AbortSignal) => Promise<unknown>> = {
    alone: async () => undefined,
    'beside pages, a second apart': browse(1000),
    'beside pages, back to back': browse(0),
    // What the machine itself costs: two cores can be the two halves of one.
    async 'beside an unrelated busy loop'(signal) {
      const loop = spawn('nice', ['-n', '15', 'sh', '-c', 'while :; do :; done'])
      await once(signal, 'abort')
      loop.kill()
    },
  }
  await checkouts(origin, 2 * checkoutsInARound)
  const times: Record<string, number[]> = {}
  // In turns, so that whatever else the machine does falls on all alike.
  for (let round = 0; round < rounds; round++) {
    for (const [name, neighbour] of Object.entries(neighbours)) {
      const stop = new AbortController()
      const running = neighbour(stop.signal)
      const measured = await checkouts(origin, checkoutsInARound).finally(() => stop.abort())
      times[name] = [...(times[name] ?? []), ...measured]
      await running
    }
  }
  const alone = spread(times.alone ?? [])
  const rows = Object.entries(times).map(([name, measured]) => {
    const { median, p95 } = spread(measured)
    const ratio = (time: number, base: number) => Math.round((100 * time) / base) / 100
    return [
      name,
      { median, p95, 'median ratio': ratio(median, alone.median), 'p95 ratio': ratio(p95, alone.p95) },
    ]
  })
  console.log(`Checkout, in ms, ${rounds * checkoutsInARound} times each way.`)
  console.table(Object.fromEntries(rows))
}

async function measure(origin: string, scope: string) {
  const open: Open = (routes = []) => {
    const scoped = ['values?', ...routes].map((route) => `/${route}&${scope}`)
    return timed(() => Promise.all(['', ...scoped].map((route) => load(origin, route))))
  }
  await measurePages(open)
  await measureCheckout(origin, open)
}

async function run(title: string, events: number, databaseUrl?: string) {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'funnelwright-bench-'))
  const env = {
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    ADMIN_TOKEN: token,
    EVENT_RETENTION_DAYS: '730',
  }
  async function serving<Result>(task: (origin: string) => Promise<Result>): Promise<Result> {
    const server = await startServer(env)
    return task(server.origin).finally(server.stop)
  }
  try {
    console.log(`\n${title}`)
    const status = await serving((origin) => ask<ResultStatus>(origin, ''))
    const start = performance.now()
    const seconds = (since: number) => `${Math.round((performance.now() - since) / 1000)} s`
    const { counts, files } = await loadYear({ dataDir, databaseUrl }, status, events)
    console.log(`Loaded in ${seconds(start)}:`, counts)
    const from = addDaysTo(status.today, -copies * shiftDays - 1)
    const scope = `from=${from}&to=${addDaysTo(status.today, 1)}&time_zone=Asia/Kolkata`

    await serving(async (origin) => {
      const started = performance.now()
      const during = []
      do during.push(...(await checkouts(origin, 1)))
      while ((await sleep(500).then(() => ask<ResultStatus>(origin, ''))).is_catching_up || during.length < 5)
      console.log(`Rolled up from nothing in ${seconds(started)}. Checkout meanwhile, in ms:`, spread(during))
      const rates = { EUR: 1.1, BRL: 0.18, JPY: 0.0067 }
      await ask(origin, '/settings', JSON.stringify({ ...status.settings, rates }))
      for (const { network, text } of files) await ask(origin, `/spend?network=${network}`, text)
      const { total } = await ask<Breakdown>(origin, `/breakdown?${scope}`)
      const expected = [counts?.visits, counts?.accounts].map((count = 0) => count + during.length)
      if (
        Math.abs(total.visitors - (expected[0] ?? 0)) > 5 ||
        Math.abs(total.buyers - (expected[1] ?? 0)) > 5
      )
        throw new Error(
          `Results show ${total.visitors} visitors and ${total.buyers} buyers, not ${expected.join(' and ')}.`,
        )
    })
    await serving((origin) => measure(origin, scope))
  } finally {
    await rm(dataDir, { recursive: true, force: true })
  }
}

const { BENCH_DATABASE: only, BENCH_EVENTS } = process.env
console.log(`${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.versions.node}`)
if (only !== 'postgres') await run('Embedded', Number(BENCH_EVENTS ?? 1e6))
if (only !== 'embedded') {
  const postgres = await startPostgres()
  await run('PostgreSQL', Number(BENCH_EVENTS ?? 1e7), postgres.url).finally(postgres.stop)
}
