import { eq, inArray, sql } from 'drizzle-orm'
import { assetIdPattern } from '../ids.ts'
import { lakeDocuments, lakeRevisions, lakeTransactions } from '../tables.ts'
import type { Commit, LakeDatabase, LakeTransaction } from '../types.ts'
import type { OperationResult } from './staging.ts'

const rowsPerStatement = 500

export async function loadDocuments(db: LakeDatabase) {
  return (await db.select().from(lakeDocuments)).map((row) => row.document)
}

export async function findTransaction(db: LakeDatabase, id: string) {
  const [row] = await db.select().from(lakeTransactions).where(eq(lakeTransactions.id, id))
  return row
}

export const findAuthors = (db: LakeDatabase, transactionIds: string[]) =>
  db
    .select({ id: lakeTransactions.id, author: lakeTransactions.author })
    .from(lakeTransactions)
    .where(inArray(lakeTransactions.id, transactionIds))

export async function hasEverHeldContent(db: LakeDatabase): Promise<boolean> {
  const rows = await db
    .select({ id: lakeRevisions.documentId })
    .from(lakeRevisions)
    .where(sql`${lakeRevisions.documentId} !~ ${assetIdPattern.source}`)
    .limit(1)
  return rows.length > 0
}

export async function saveCommit(
  tx: LakeTransaction,
  commit: Commit,
  requestHash: string,
  results: OperationResult[],
) {
  const { transactionId: id, author, timestamp } = commit
  const [saved] = await tx
    .insert(lakeTransactions)
    .values({ id, author, committedAt: new Date(timestamp), requestHash, results })
    .returning({ position: lakeTransactions.position })
  if (!saved) throw new Error('The transaction was not stored.')

  for (let start = 0; start < commit.changes.length; start += rowsPerStatement) {
    const changes = commit.changes.slice(start, start + rowsPerStatement)
    const written = changes.flatMap(({ id, after }) => (after ? [{ id, document: after }] : []))
    const deleted = changes.flatMap(({ id, after }) => (after ? [] : [id]))
    await tx
      .insert(lakeRevisions)
      .values(changes.map(({ id, after }) => ({ documentId: id, ...saved, document: after })))
    if (deleted.length > 0) await tx.delete(lakeDocuments).where(inArray(lakeDocuments.id, deleted))
    if (written.length > 0) {
      await tx
        .insert(lakeDocuments)
        .values(written)
        .onConflictDoUpdate({ target: lakeDocuments.id, set: { document: sql`excluded.document` } })
    }
  }
}
