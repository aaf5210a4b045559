import { z } from 'zod'
import { listEvents } from '../history/events.ts'
import { documentsAt, listTransactions } from '../history/revisions.ts'
import { idSchema } from '../ids.ts'
import { limits } from '../limits.ts'
import { parseIds, parseSearch } from './address.ts'
import { json, route } from './route.ts'

const time = z.coerce.date().min(new Date(0)).max(new Date('9999-01-01')).optional()
const flag = z.stringbool().optional()
const limit = z.coerce.number().int().min(1).max(limits.historyPage).default(100)

const moment = z.object({ revision: idSchema.optional(), time, lastRevision: flag })
const eventsPage = z.object({ limit, nextCursor: z.coerce.number().int().min(0).default(0) })
const range = z.object({
  fromTransaction: idSchema.optional(),
  toTransaction: idSchema.optional(),
  fromTime: time,
  toTime: time,
  reverse: flag,
  limit,
})

export const historyRoutes = [
  route('GET /data/history/:dataset/documents/*', async ({ rest, search }, { db }) =>
    json({ documents: await documentsAt(db, parseIds(rest), parseSearch(moment, search)) }),
  ),

  route('GET /data/history/:dataset/transactions/*', async ({ rest, search }, { db }) => {
    const transactions = await listTransactions(db, parseIds(rest), parseSearch(range, search))
    return {
      type: 'application/x-ndjson',
      body: transactions.map((one) => `${JSON.stringify(one)}\n`).join(''),
    }
  }),

  route('GET /data/history/:dataset/events/documents/*', async ({ rest, search }, { db }) => {
    const { limit, nextCursor: start } = parseSearch(eventsPage, search)
    const events: [string, object[]][] = []
    for (const id of parseIds(rest)) events.push([id, await listEvents(db, id)])
    const end = start + limit
    return json({
      events: Object.fromEntries(events.map(([id, all]) => [id, all.slice(start, end)])),
      nextCursor: events.some(([, all]) => all.length > end) ? String(end) : '',
    })
  }),
]
