// Loads the starter into the DATA_DIR given, and dies without warning part of the way through.
import { pino } from 'pino'
import { createLake } from '#lake/lake.ts'
import { openDatabase } from '#server/database/database.ts'
import { loadStarter } from './load-starter.ts'

const [dataDir = '', commitsToLive] = process.argv.slice(2)
const log = pino({ level: 'silent' })
const { db } = await openDatabase({ dataDir, databaseUrl: undefined }, log)
let commits = 0
const lake = await createLake({
  db,
  log,
  publicUrl: 'http://localhost',
  hooks: {
    authenticate: async () => undefined,
    findUsers: async () => [],
    onCommit() {
      commits += 1
      if (commits === Number(commitsToLive)) process.kill(process.pid, 'SIGKILL')
    },
  },
})
await loadStarter(lake, db)
process.exit(0)
