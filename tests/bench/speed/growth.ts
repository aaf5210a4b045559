import { quantile, timed } from '#scripts/bench/timing.ts'
import { addContent } from '../add-content.ts'
import { journeyPlan, runJourney } from './api-visitor.ts'
import { flood } from './flood.ts'
import { runJourneys } from './journeys.ts'
import { adLink, ratio, withPostgresSite } from './site.ts'

const small = { funnels: 5, steps: 300, subscribers: 300 }
const rounds = 4
const journeysInARound = 10

async function fill(server, times: number) {
  await addContent(server, { funnels: small.funnels * times, steps: small.steps * times })
  const plan = await journeyPlan(server.url)
  await runJourneys(server.url, plan, (done) => done < small.subscribers * times)
  await flood(server.url + adLink, 2)
  return { url: server.url, plan, landing: [], journey: [] }
}

/** Two installations side by side, one with ten times the added funnels, steps and subscribers. */
export const growth = () =>
  withPostgresSite((first) =>
    withPostgresSite(async (second) => {
      const sites = [await fill(first, 1), await fill(second, 10)]
      for (let round = 0; round < rounds; round++) {
        for (const { url, plan, landing, journey } of sites) {
          landing.push(1e6 / (await flood(url + adLink, 2)).rate)
          for (let run = 0; run < journeysInARound; run++)
            journey.push(await timed(() => runJourney(url, plan)))
        }
      }
      const compared = (kind: string) => {
        const [once, tenfold] = sites.map((site) => Math.round(quantile(site[kind], 0.5)))
        return { once, 'ten times': tenfold, ratio: ratio(tenfold, once) }
      }
      console.table({ 'a landing request, µs': compared('landing'), 'a journey, ms': compared('journey') })
    }),
  )
