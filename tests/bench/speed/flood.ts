import autocannon from 'autocannon'
import { quantile } from '#scripts/bench/timing.ts'
import { visitorHeaders } from './site.ts'

export const browserHeaders = {
  ...visitorHeaders,
  'accept-encoding': 'gzip, br',
  'accept-language': 'en-US,en;q=0.9',
}

/** New visitors on 50 connections, as fast as they are answered, for `seconds` or until `work` has ended. */
export async function flood(url: string, seconds: number, work?: () => Promise<unknown>) {
  const times: number[] = []
  const started = performance.now()
  const running = autocannon({
    url,
    connections: 50,
    duration: work ? 600 : seconds,
    headers: browserHeaders,
    sampleInt: 100,
  })
  // autocannon's own figures are in whole milliseconds, which is too coarse here.
  running.on('response', (_client, _status, _bytes, ms) => times.push(ms))
  await work?.().finally(() => running.stop())
  const { errors, non2xx } = await running
  if (errors + non2xx > 0) throw new Error(`${errors + non2xx} requests for ${url} failed.`)
  return { rate: (1000 * times.length) / (performance.now() - started), p99: quantile(times, 0.99) }
}
