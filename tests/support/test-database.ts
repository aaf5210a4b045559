import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pino } from 'pino'
import { openDatabase } from '#server/database/database.ts'

/** A private DATA_DIR that holds an empty, migrated database. */
export function makeDataDir() {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'funnelwright-test-'))
  const template = process.env.TEST_DATABASE_TEMPLATE
  if (template) cpSync(template, dataDir, { recursive: true })
  return dataDir
}

export async function openTestDatabase() {
  const dataDir = makeDataDir()
  const connection = await openDatabase({ dataDir, databaseUrl: undefined }, pino({ level: 'silent' }))
  return {
    ...connection,
    dataDir,
    async close() {
      await connection.close()
      rmSync(dataDir, { recursive: true, force: true })
    },
  }
}
