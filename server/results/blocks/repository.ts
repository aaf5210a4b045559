import { and, eq, gte, inArray, lt, max, min, ne, sql, sum } from 'drizzle-orm'
import type { Database, Queryable } from '../../database/database.ts'
import { resultBlocks, type Dataset } from '../tables.ts'
import type { Packed } from './block.ts'

export type BlockKind = (typeof resultBlocks.$inferSelect)['kind']

export interface BlockKey {
  dataset: Dataset
  kind: BlockKind
  number: number
}

export interface Stored {
  number: number
  revision: number
  bytes: Uint8Array
}

const { dataset, kind, number, revision, bytes } = resultBlocks
const ofKind = (key: Omit<BlockKey, 'number'>) => and(eq(dataset, key.dataset), eq(kind, key.kind))

export async function nextRevision(db: Queryable): Promise<number> {
  const { rows } = await db.execute<{ next: string }>(sql`select nextval('result_revisions') as next`)
  return Number(rows[0]?.next)
}

/** The blocks that may hold something of this time, oldest first. */
export const listBlocks = (db: Database, of: Dataset, from: Date, until: Date) =>
  db
    .select({ kind, number, revision })
    .from(resultBlocks)
    .where(and(eq(dataset, of), gte(resultBlocks.lastAt, from), lt(resultBlocks.firstAt, until)))
    .orderBy(kind, number)

export const readBlocks = (
  db: Database,
  key: Omit<BlockKey, 'number'>,
  numbers: number[],
): Promise<Stored[]> =>
  db
    .select({ number, revision, bytes })
    .from(resultBlocks)
    .where(and(ofKind(key), inArray(number, numbers)))
    .orderBy(number)

/** False if the block is no longer at the revision that `replaces` names, or exists though it names none. */
export async function writeBlock(
  db: Queryable,
  key: BlockKey,
  packed: Packed & { revision: number },
  replaces?: number,
): Promise<boolean> {
  const row = { ...packed, bytes: Buffer.from(packed.bytes) }
  const written = await (replaces === undefined
    ? db
        .insert(resultBlocks)
        .values({ ...key, ...row })
        .onConflictDoNothing()
    : db
        .update(resultBlocks)
        .set(row)
        .where(and(ofKind(key), eq(number, key.number), eq(revision, replaces))))
  return written.rowCount === 1
}

export async function removeSimulatedBlocks(db: Queryable): Promise<void> {
  await db.delete(resultBlocks).where(eq(dataset, 'simulated'))
}

export const trafficHeld = (db: Database) =>
  db
    .select({
      dataset,
      visitors: sum(resultBlocks.size).mapWith(Number),
      firstAt: min(resultBlocks.firstAt),
      lastAt: max(resultBlocks.lastAt),
    })
    .from(resultBlocks)
    .where(ne(kind, 'spend'))
    .groupBy(dataset)
