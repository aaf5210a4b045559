import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pino } from 'pino'
import { startPostgres } from '#scripts/test/postgres.ts'
import { openDatabase } from '#server/database/database.ts'

/** Creating a database takes seconds and copying one does not, so each run migrates a template once. */
export default async function createTemplate() {
  if (process.env.TEST_WITHOUT_DATABASE) return undefined
  const dataDir = mkdtempSync(path.join(tmpdir(), 'funnelwright-template-'))
  await (await openDatabase({ dataDir, databaseUrl: undefined }, pino({ level: 'silent' }))).close()
  process.env.TEST_DATABASE_TEMPLATE = dataDir
  const postgres = process.env.TEST_ON_POSTGRES ? await startPostgres() : undefined
  if (postgres) process.env.TEST_SHARED_POSTGRES = postgres.url
  return async () => {
    await postgres?.stop()
    rmSync(dataDir, { recursive: true, force: true })
  }
}
