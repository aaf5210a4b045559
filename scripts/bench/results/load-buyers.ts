import { randomUUID } from 'node:crypto'
import type pg from 'pg'
import { createRandom } from '#core/random.ts'
import type { Journey, Purchase } from '#server/results/blocks/journey.ts'
import { dayMs } from '#server/results/reports/calendar.ts'
import { buy } from '#server/results/simulated/buy.ts'
import { marketsOf } from '#server/results/simulated/markets.ts'
import type { Plan } from '#server/results/simulated/plan.ts'
import { insertJson, type Sample } from './load-visits.ts'

const tableNames = ['accounts', 'subscriptions', 'orders', 'attempts', 'ledger_entries'] as const
type Rows = Record<(typeof tableNames)[number], object[]>

const orderKinds = { subscription: 'subscription', offer: 'one-time', renewal: 'renewal' }

/** Nothing is left due, so that the server bills and mails none of them during the run. */
function addBuyer(rows: Rows, visitId: number, { labels }: Journey, purchase: Omit<Purchase, 'order'>): void {
  const [account_id, subscription_id] = [randomUUID(), randomUUID()]
  const { funnel: funnelId, version, region: regionCode, language } = labels
  const terms = { funnelId, version, regionCode, language, origin: { visitId } }
  const start = new Date(purchase.at)
  const shared = { account_id, mode: 'sandbox', terms, currency: purchase.payments[0]?.currency }
  rows.accounts.push({ id: account_id, email: `${account_id}@example.com`, created_at: start })
  rows.subscriptions.push({
    ...shared,
    id: subscription_id,
    product_id: 'plan',
    state: 'active',
    started_at: start,
    anchor: start,
    anchor_period: 0,
    period: 0,
    paid_until: new Date(purchase.keptUntil),
    remind_at: null,
  })
  let order_id = ''
  for (const { kind, amount, revenue, currency, at: time } of purchase.payments) {
    const [movement_id, at] = [randomUUID(), new Date(time)]
    if (kind !== 'refund') {
      order_id = randomUUID()
      const paid = { status: 'paid', created_at: at, paid_at: at }
      const product = { kind: orderKinds[kind], product_id: order_id, amount }
      rows.orders.push({ ...shared, ...paid, ...product, id: order_id, subscription_id })
      const attempt = { provider: 'bench', method: 'solid', status: 'succeeded', created_at: at }
      rows.attempts.push({ ...attempt, id: movement_id, order_id })
    }
    const entry = { movement_id, order_id, currency, provider: 'bench', mode: 'sandbox', at }
    for (const [book, booked] of Object.entries({
      provider: amount,
      revenue: -revenue,
      tax: revenue - amount,
    }))
      rows.ledger_entries.push({ ...entry, book, amount: booked })
  }
}

/** The sample's buyers buy in each copy, and each is followed from then until now. */
export async function loadBuyers(db: pg.PoolClient, plan: Plan, { journeys, copies, shiftDays }: Sample) {
  const random = createRandom(plan.seed)
  const rows: Rows = { accounts: [], subscriptions: [], orders: [], attempts: [], ledger_entries: [] }
  const buyers = journeys.filter(({ purchases }) => purchases.length > 0)
  for (let copy = 0; copy < copies; copy++) {
    for (const journey of buyers) {
      const funnel = plan.funnels.find(({ funnelId }) => funnelId === journey.labels.funnel)
      const market = funnel && marketsOf(plan, funnel).find(({ region }) => region === journey.labels.region)
      if (!market) continue
      const at = journey.startedAt - (copies - 1 - copy) * shiftDays * dayMs
      addBuyer(
        rows,
        journey.id + copy * journeys.length,
        journey,
        buy(random, funnel.sale, market, at, plan.now),
      )
    }
  }
  await db.query('begin')
  for (const name of tableNames) await insertJson(db, name, rows[name])
  await db.query('commit')
}
