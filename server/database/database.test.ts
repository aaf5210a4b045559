import { rmSync } from 'node:fs'
import pg from 'pg'
import { expect, test } from 'vitest'
import { makeDataDir, openTestDatabase } from '#tests/support/test-database.ts'
import { loadRootSecret, readFact, writeFact } from '../platform/installation.ts'
import { startEmbeddedDatabase } from './embedded.ts'

test('the embedded database syncs each commit to disk', async () => {
  const dataDir = makeDataDir()
  const embedded = await startEmbeddedDatabase(dataDir)
  const client = new pg.Client({ host: embedded.socketFolder, port: 5432, user: 'postgres' })
  await client.connect()
  const before = embedded.syncCount()
  for (let row = 0; row < 5; row++) await client.query('insert into installation values ($1, $1)', [row])
  expect(embedded.syncCount() - before).toBeGreaterThanOrEqual(5)
  await client.end()
  await embedded.stop()
  rmSync(dataDir, { recursive: true })
})

test('concurrent transactions commit or roll back whole', async () => {
  const { db, pool, close } = await openTestDatabase()
  await Promise.allSettled(
    Array.from({ length: 40 }, (_, index) =>
      db.transaction(async (tx) => {
        await writeFact(tx, `fact-${index}`, 'written')
        if (index % 2) await tx.execute('select 1/0')
      }),
    ),
  )
  expect((await pool.query('select count(*)::int from installation')).rows).toEqual([{ count: 20 }])
  expect(await readFact(db, 'fact-1')).toBeUndefined()
  expect(await loadRootSecret(db)).toBe(await loadRootSecret(db))
  await close()
})
