import { setTimeout as sleep } from 'node:timers/promises'
import { startServer } from '../../support/running-server.ts'
import { journeyPlan, runJourney } from './api-visitor.ts'
import { residentMb, startSite } from './site.ts'

const restMs = 120_000

/** Both servers rest at the same time, which halves the wait. */
export async function idleMemory() {
  const earlier = await startSite()
  await earlier.kill('SIGTERM')
  const servers = {
    'after the first start': await startSite(),
    'after a later start': await startServer({ NODE_ENV: 'production', DATA_DIR: earlier.dataDir }),
  }
  try {
    for (const { url } of Object.values(servers)) await runJourney(url, await journeyPlan(url))
    await sleep(restMs)
    console.table(
      Object.fromEntries(
        Object.entries(servers).map(([name, { pid }]) => [name, { 'resident MB': residentMb(pid) }]),
      ),
    )
  } finally {
    for (const { stop } of Object.values(servers)) await stop()
  }
}
