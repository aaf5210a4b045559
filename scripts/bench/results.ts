import { randomUUID } from 'node:crypto'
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
const rounds = 10
const checkoutsInARound = 20

/** Besides the status and the filters' menus, which every page asks for. */
const pages: Record<string, string[]> = {
  Overview: ['breakdown?by=day', 'breakdown?by=source'],
  Steps: ['steps?funnel=adhd'],
  Answers: ['answers?funnel=adhd'],
  'Cohorts by week': ['cohorts?by=week&age=week'],
  'Breakdown by ad': ['breakdown?by=ad&limit=1000'],
  Regions: ['breakdown?by=region'],
  Experiments: ['experiments?'],
  'Overview, filtered': ['breakdown?by=week&filter={"source":["facebook"],"device":["phone"]}'],
}

async function ask<Data>(origin: string, route: string, body?: string): Promise<Data> {
  const response = await fetch(`${origin}/api/admin/results${route}`, {
    headers: { authorization: `Bearer ${token}` },
    ...(body && { method: 'POST', body }),
  })
  if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`)
  return ((await response.json()) as { data: Data }).data
}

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

async function measure(origin: string, scope: string) {
  const open = (routes: string[]) =>
    timed(() =>
      Promise.all([
        ask(origin, ''),
        ...['values?', ...routes].map((route) => ask(origin, `/${route}&${scope}`)),
      ]),
    )
  const table: Record<string, object> = {}
  for (const [name, routes] of Object.entries(pages)) {
    const times = []
    for (let look = 0; look < looksAtAPage; look++) times.push(await open(routes))
    const [first = 0] = times
    table[name] = {
      'first look': rounded(first),
      median: spread(times).median,
      slowest: rounded(Math.max(...times)),
    }
  }
  console.log('Pages, in ms. The first look at the first page is the first since the server started.')
  console.table(table)

  await checkouts(origin, 2 * checkoutsInARound)
  const alone = []
  const beside = []
  const everyPage = Object.values(pages)
  let opened = 0
  // In turns, so that whatever else the machine does falls on both alike.
  for (let round = 0; round < rounds; round++) {
    alone.push(...(await checkouts(origin, checkoutsInARound)))
    const stop = new AbortController()
    const browsing = (async () => {
      while (!stop.signal.aborted) await open(everyPage[opened++ % everyPage.length] ?? [])
    })()
    beside.push(...(await checkouts(origin, checkoutsInARound).finally(() => stop.abort())))
    await browsing
  }
  const [quiet, busy] = [spread(alone), spread(beside)]
  const ratioOf = (name: keyof typeof quiet) => Math.round((100 * busy[name]) / quiet[name]) / 100
  console.log(`Checkout, in ms, ${alone.length} times each way.`)
  console.table({
    alone: quiet,
    [`during ${opened} pages, back to back`]: busy,
    ratio: { median: ratioOf('median'), p95: ratioOf('p95') },
  })
}

async function run(title: string, events: number, databaseUrl?: string) {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'funnelwright-bench-'))
  const env = {
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    ADMIN_TOKEN: token,
    EVENT_RETENTION_DAYS: '730',
  }
  async function serving<Result>(use: (origin: string) => Promise<Result>): Promise<Result> {
    const server = await startServer(env)
    return use(server.origin).finally(server.stop)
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
