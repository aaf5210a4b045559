// A billing worker in a process of its own, which is killed just before or just after its second charge.
import { once } from 'node:events'
import { pino } from 'pino'
import { billingWork } from '#server/billing/due-work.ts'
import { providers } from '#server/billing/providers/registry.ts'
import { openDatabase } from '#server/database/database.ts'
import { readSettings } from '#server/platform/settings.ts'
import { openVersions } from '#server/versions/versions.ts'

const [databaseUrl, time, when] = process.argv.slice(2)
const settings = readSettings({ DATABASE_URL: databaseUrl })
const log = pino({ level: 'error' })
const clock = { now: () => new Date(time) }
const { db } = await openDatabase(settings, log)
const { content } = await openVersions({ db, log, clock, source: undefined })
const context = { settings, db, log, clock, content, jobs: { enqueue: async () => {} } }

const real = providers.sandbox(context)
let charges = 0
providers.sandbox = () => ({
  ...real,
  async charge(request) {
    if (++charges < 2) return real.charge(request)
    if (when === 'after') await real.charge(request)
    return process.kill(process.pid, 'SIGKILL')
  },
})

process.send('ready')
await once(process, 'message')
await billingWork.find(({ name }) => name === 'renewals').runDue(context)
process.exit(1)
