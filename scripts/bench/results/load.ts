import { pino } from 'pino'
import type { ResultStatus } from '#core/api/results-routes.ts'
import { openDatabase } from '#server/database/database.ts'
import { addDaysTo } from '#server/results/reports/calendar.ts'
import type { Plan } from '#server/results/simulated/plan.ts'
import { createTraffic } from '#server/results/simulated/traffic.ts'
import { createArchive } from '#server/versions/archive.ts'
import { loadBuyers } from './load-buyers.ts'
import { eventsOf, loadVisits } from './load-visits.ts'

export const copies = 52
export const shiftDays = 7
const regions = [
  { code: 'de', currencyCode: 'EUR', taxRate: 19 },
  { code: 'br', currencyCode: 'BRL', taxRate: 5 },
]

function sampleOf(world: Omit<Plan, 'visitors'>, events: number) {
  const trial = [...createTraffic({ ...world, visitors: 5000 }).journeys()]
  const perVisit = trial.reduce((sum, journey) => sum + eventsOf(journey), 0) / trial.length
  for (let visitors = Math.ceil(events / copies / perVisit); ; visitors = Math.ceil(visitors * 1.01)) {
    const plan = { ...world, visitors }
    const traffic = createTraffic(plan)
    const journeys = [...traffic.journeys()]
    if (copies * journeys.reduce((sum, journey) => sum + eventsOf(journey), 0) >= events)
      return { plan, journeys, spend: traffic.spend() }
  }
}

/** Puts a year of traffic into the tables that real traffic goes to. Returns its ad spend, as a file for each network. */
export async function loadYear(
  where: Parameters<typeof openDatabase>[0],
  status: ResultStatus,
  events: number,
) {
  const connection = await openDatabase(where, pino({ level: 'error' }))
  const archive = createArchive(connection.db)
  const found = await Promise.all(
    status.funnels.map(({ version, language }) => archive.funnelAt(version, language)),
  )
  const funnels = found.filter((funnel) => funnel !== undefined)
  const world = { days: shiftDays, seed: 1, now: Date.now(), funnels, regions, settings: status.settings }
  const { plan, journeys, spend } = sampleOf(world, events)
  const db = await connection.pool.connect()
  try {
    await db.query("set maintenance_work_mem = '256MB'")
    await loadVisits(db, { journeys, copies, shiftDays })
    await loadBuyers(db, plan, { journeys, copies, shiftDays })
    await db.query('vacuum analyze')
    await db.query('checkpoint')
    const counted = ['funnel_events', 'visits', 'accounts', 'orders'].map(
      (table) => `(select count(*) from ${table})::int as ${table}`,
    )
    const { rows } = await db.query<Record<string, number>>(`select ${counted.join()}`)
    const files = [...Map.groupBy(spend, ({ source }) => source)].map(([network, lines]) => {
      const rows = Array.from({ length: copies }, (_, copy) =>
        lines.map(({ date, campaign, adset, ad, amount, currency }) => {
          const day = addDaysTo(date, -(copies - 1 - copy) * shiftDays)
          return [day, `${campaign[0]} ${copy}`, adset[0], `${ad[0]} ${copy}`, amount / 100, currency].join()
        }),
      )
      return { network, text: ['Day,Campaign,Ad set,Ad,Cost,Currency', ...rows.flat()].join('\n') }
    })
    return { counts: rows[0], files }
  } finally {
    db.release()
    await connection.close()
  }
}
