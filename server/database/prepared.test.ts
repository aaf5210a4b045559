import { eq, sql } from 'drizzle-orm'
import { pgTable, text } from 'drizzle-orm/pg-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startPostgres } from '#scripts/test/postgres.ts'
import { openTestDatabase } from '#tests/support/test-database.ts'
import { builtOnce } from './built-once.ts'

const words = pgTable('words', { word: text() })
let postgres
let connection

beforeAll(async () => {
  postgres = await startPostgres()
  connection = await openTestDatabase(postgres.url)
  await connection.pool.query('create table words (word text)')
})
afterAll(async () => {
  await connection.close()
  await postgres.stop()
})

test('a query that is built once runs in whichever transaction it is given, and outside it when given none', async () => {
  const { db } = connection
  let builds = 0
  const find = builtOnce((on) => {
    builds++
    return on
      .select()
      .from(words)
      .where(eq(words.word, sql.placeholder('word')))
  })
  const both = Promise.withResolvers<void>()
  let waiting = 0
  const seenBy = (word, other) =>
    db.transaction(async (tx) => {
      await tx.insert(words).values({ word })
      const found = [await find(tx, { word }), await find(tx, { word: other }), await find(db, { word })]
      if (++waiting === 2) both.resolve()
      await both.promise
      return found
    })
  expect(await Promise.all([seenBy('one', 'two'), seenBy('two', 'one')])).toEqual([
    [[{ word: 'one' }], [], []],
    [[{ word: 'two' }], [], []],
  ])
  expect(await find(db, { word: 'two' })).toEqual([{ word: 'two' }])
  expect(builds).toBe(3)
})

test('a statement is prepared once it has come often, and outlives a new column and a failure', async () => {
  const client = await connection.pool.connect()
  const statement = 'select 10 / $1::int as share, count(word) from words'
  const isPrepared = async () =>
    (await client.query('select statement from pg_prepared_statements')).rows.some(
      (row) => row.statement === statement,
    )
  await client.query(statement, [1])
  expect(await isPrepared()).toBe(false)
  for (let use = 0; use < 12; use++) await client.query(statement, [1])
  expect(await isPrepared()).toBe(true)
  await client.query('alter table words add column language text')
  await expect(client.query(statement, [0])).rejects.toThrow('division by zero')
  expect((await client.query(statement, [2])).rows[0].share).toBe(5)
  client.release()
})
