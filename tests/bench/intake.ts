// How many event batches a second the production build takes in. With the argument `postgres`, on a PostgreSQL of its own.

import { startPostgres } from '#scripts/test/postgres.ts'
import { startServer } from '../support/running-server.ts'

const visitors = 400
const atOnce = 8
const stepsInBatch = 5
const userAgent =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Version/18.1 Mobile/15E148 Safari/604.1'

const postgres = process.argv[2] === 'postgres' ? await startPostgres({ isDurable: true }) : undefined
const server = await startServer({ RATE_LIMITS: 'off', DATABASE_URL: postgres?.url ?? '' })
try {
  const get = async (path) =>
    (await fetch(`${server.url}/api${path}`, { headers: { 'x-api-key': 'public', version: '1' } })).json()
  const { version } = (await get('/funnels/intelligence/version')).data
  const { quiz } = (await get(`/content/${version}/en/quiz`)).data
  const steps = quiz.flatMap((block) => block.steps).slice(0, 30)
  const event = (name, properties) => ({ id: crypto.randomUUID(), name, properties })
  const eventsOf = (step, index) => [
    event('step_view', { step: step.id, previous: steps[index - 1]?.id, previous_ms: 2500 }),
    ...(step.options ? [event('step_answer', { step: step.id, values: [step.options[0].value] })] : []),
  ]
  let [batches, stored] = [0, 0]
  async function journey() {
    const visit = { visitor_id: crypto.randomUUID(), funnel: 'intelligence', version, language: 'en' }
    const all = steps.map(eventsOf)
    while (all.length > 0) {
      const body = JSON.stringify({
        visit,
        attribution: { source: 'facebook' },
        events: all.splice(0, stepsInBatch).flat(),
      })
      const response = await fetch(`${server.url}/api/events`, {
        method: 'POST',
        body,
        headers: { 'user-agent': userAgent },
      })
      const { data } = await response.json()
      stored += data.stored
      batches++
    }
  }
  const run = (count) =>
    Promise.all(
      Array.from({ length: atOnce }, async () => {
        for (let done = 0; done < count / atOnce; done++) await journey()
      }),
    )
  await run(visitors / 5)
  ;[batches, stored] = [0, 0]
  const start = performance.now()
  await run(visitors)
  const rate = (count) => Math.round(count / ((performance.now() - start) / 1000))
  console.log(
    `A second: ${rate(batches)} batches, ${rate(stored)} events, ${rate(visitors)} quizzes of ${steps.length} steps`,
  )
} finally {
  await server.stop()
  await postgres?.stop()
}
