import { setTimeout as sleep } from 'node:timers/promises'
import { rounded } from '#scripts/bench/timing.ts'
import { copy } from '#scripts/starter/build/text.ts'
import { createVisitor, journeyPlan, runJourney } from './api-visitor.ts'
import { flood } from './flood.ts'
import { adLink, ratio, withSite } from './site.ts'

const repeats = 3

export const heavyWork = () =>
  withSite(async (server) => {
    const buyer = createVisitor(server.url)
    await runJourney(server.url, await journeyPlan(server.url), buyer)
    const { id } = await buyer.call('/web/iq-tests/report', {
      test_id: 'iq',
      score: 118,
      correct_answers: 21,
    })
    await server.admin('/admin/results/simulated', {})
    const { today } = await server.admin('/admin/results')
    const scope = `data=simulated&from=${Number(today.slice(0, 4)) - 1}-12-31&to=${today}`
    let edits = 0
    const jobs = {
      async 'a publish of the landing’s own question'() {
        await server.store
          .patch('step-adhd-age')
          .set({ heading: copy(`How old are you? (${++edits})`) })
          .commit()
        await server.contentStatus()
        // Until both arms' new pages have been drawn.
        for (let visit = 0; visit < 8; visit++) await createVisitor(server.url).load(adLink)
      },
      'a PDF': () => buyer.load(`/api/web/iq-tests/report/${id}/pdf`),
      'a results page': () =>
        Promise.all(
          ['values?', 'breakdown?by=day', 'breakdown?by=source'].map((route) =>
            server.admin(`/admin/results/${route}&${scope}`),
          ),
        ),
    }
    const url = server.url + adLink
    await flood(url, 3)
    const table = {}
    for (const [name, job] of Object.entries(jobs)) {
      const { p99: alone } = await flood(url, 3)
      const { p99: beside } = await flood(url, 0, async () => {
        await sleep(100)
        for (let run = 0; run < repeats; run++) await job()
      })
      table[name] = {
        'p99 alone ms': rounded(alone),
        'p99 beside it ms': rounded(beside),
        ratio: ratio(beside, alone),
      }
    }
    console.table(table)
  })
