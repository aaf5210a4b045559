import { availableParallelism, cpus, loadavg } from 'node:os'
import { setTimeout as pause } from 'node:timers/promises'
import { testTypes, type TestType } from '#core/model/test.ts'
import { createClient, type Client } from './bench-client.ts'
import { withServer } from './bench-server.ts'
import { quantile, rounded, timed } from './timing.ts'

const warmUps = 3
const repeats = 10
const atOnce = 10
const rounds = 3
const quietProbes = 100
const mostProbes = 2000
const probeGapMs = 20

async function takeTest(client: Client, type: TestType): Promise<string> {
  const [test] = await client.call(`GET /web/${type}-tests`)
  if (!test) throw new Error(`The starter content has no ${type} test.`)
  const answers = test.config.steps.map(({ id, options }, index) => ({
    stepId: id,
    value: options[(index % 7) % 2]?.id ?? '',
  }))
  return (await client.call(`POST /web/${type}-tests/report`, { test_id: test.id, answers })).id
}

/** The server keeps no PDF, so every request makes one. */
async function timePdf(client: Client, path: string) {
  const times: number[] = []
  for (let run = 0; run < warmUps + repeats; run++) times.push(await timed(() => client.load(path)))
  const warm = times.slice(warmUps)
  return {
    'first ms': Math.round(times[0] ?? Number.NaN),
    'warm median ms': Math.round(quantile(warm, 0.5)),
    'warm slowest ms': Math.round(quantile(warm, 1)),
  }
}

/** Quiet and busy spells take turns, so that other work on the machine weighs on both alike. */
async function timeBesidePdfs(client: Client, path: string, pdfPath: string) {
  async function probe(times: number[], goesOn: (count: number) => boolean) {
    for (let count = 0; count < mostProbes && goesOn(count); count++) {
      times.push(await timed(() => client.load(path)))
      await pause(probeGapMs)
    }
  }
  const quiet: number[] = []
  const busy: number[] = []
  await probe([], (count) => count < 20)
  for (let round = 0; round < rounds; round++) {
    await probe(quiet, (count) => count < quietProbes)
    let isMaking = true
    const making = Promise.all(Array.from({ length: atOnce }, () => client.load(pdfPath)))
    await Promise.all([making.finally(() => (isMaking = false)), probe(busy, () => isMaking)])
  }
  const compare = (share: number) => ({
    'quiet ms': rounded(quantile(quiet, share)),
    'busy ms': rounded(quantile(busy, share)),
    ratio: rounded(quantile(busy, share) / quantile(quiet, share)),
  })
  return { [`${path} median`]: compare(0.5), [`${path} p95`]: compare(0.95), [`${path} slowest`]: compare(1) }
}

console.log(
  `${availableParallelism()} cores, ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]}`,
)

await withServer(async (origin) => {
  const client = createClient(origin)
  await client.subscribe('bench@example.com', 'Ada Example')
  const paths: Record<string, string> = {}
  for (const type of testTypes) {
    const id = await takeTest(client, type)
    paths[`${type} report`] = `/api/web/${type}-tests/report/${id}/pdf`
    if (type === 'iq') paths.certificate = `/api/web/iq-tests/certificate/${id}/pdf`
  }

  const pdfs: Record<string, object> = {}
  for (const [name, path] of Object.entries(paths)) pdfs[name] = await timePdf(client, path)
  console.log('\nOne PDF at a time. The very first also starts the worker.')
  console.table(pdfs)

  const longest = paths['archetype report'] ?? ''
  console.log(`Other requests, alone and while ${atOnce} archetype reports are being made.`)
  console.table({
    ...(await timeBesidePdfs(client, '/', longest)),
    ...(await timeBesidePdfs(client, '/api/profile', longest)),
  })
})
