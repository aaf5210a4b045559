import { and, asc, desc, eq, gte, inArray, isNotNull, lte, sql } from 'drizzle-orm'
import { findTransaction } from '../documents/repository.ts'
import { notFound } from '../errors.ts'
import { lakeRevisions as revisions, lakeTransactions as transactions } from '../tables.ts'
import type { LakeDatabase, StoredDocument } from '../types.ts'
import { effectsOf } from './effects.ts'

const ofItsTransaction = eq(transactions.position, revisions.position)

async function positionOf(db: LakeDatabase, transactionId: string): Promise<number> {
  const transaction = await findTransaction(db, transactionId)
  if (!transaction) throw notFound(`There is no revision "${transactionId}".`)
  return transaction.position
}

export interface Moment {
  revision?: string
  time?: Date
  /** The last state the document had, even if it has been deleted since. */
  lastRevision?: boolean
}

export async function documentsAt(db: LakeDatabase, ids: string[], { revision, time, lastRevision }: Moment) {
  const rows = await db
    .selectDistinctOn([revisions.documentId], { document: revisions.document })
    .from(revisions)
    .innerJoin(transactions, ofItsTransaction)
    .where(
      and(
        inArray(revisions.documentId, ids),
        revision ? lte(revisions.position, await positionOf(db, revision)) : undefined,
        time && lte(transactions.committedAt, time),
        lastRevision ? isNotNull(revisions.document) : undefined,
      ),
    )
    .orderBy(revisions.documentId, desc(revisions.position))
  return rows.flatMap(({ document }) => (document ? [document] : []))
}

export interface TransactionRange {
  fromTransaction?: string
  toTransaction?: string
  fromTime?: Date
  toTime?: Date
  reverse?: boolean
  limit: number
}

/** Both ends of the range are included. */
export async function listTransactions(db: LakeDatabase, ids: string[], range: TransactionRange) {
  const touchesDocuments = inArray(revisions.documentId, ids)
  const page = await db
    .selectDistinct({
      position: transactions.position,
      id: transactions.id,
      author: transactions.author,
      timestamp: transactions.committedAt,
    })
    .from(revisions)
    .innerJoin(transactions, ofItsTransaction)
    .where(
      and(
        touchesDocuments,
        range.fromTransaction
          ? gte(revisions.position, await positionOf(db, range.fromTransaction))
          : undefined,
        range.toTransaction ? lte(revisions.position, await positionOf(db, range.toTransaction)) : undefined,
        range.fromTime && gte(transactions.committedAt, range.fromTime),
        range.toTime && lte(transactions.committedAt, range.toTime),
      ),
    )
    .orderBy((range.reverse ? desc : asc)(transactions.position))
    .limit(range.limit)

  const changes = await db
    .select({
      position: revisions.position,
      id: revisions.documentId,
      after: revisions.document,
      before: sql<StoredDocument | null>`(
        select earlier.document from lake_revisions earlier
        where earlier.document_id = lake_revisions.document_id and earlier.position < lake_revisions.position
        order by earlier.position desc limit 1)`,
    })
    .from(revisions)
    .where(
      and(
        touchesDocuments,
        inArray(
          revisions.position,
          page.map(({ position }) => position),
        ),
      ),
    )
  const changesAt = Map.groupBy(changes, ({ position }) => position)

  return page.map(({ position, ...transaction }) => {
    const own = changesAt.get(position) ?? []
    return {
      ...transaction,
      documentIDs: own.map(({ id }) => id),
      effects: Object.fromEntries(own.map(({ id, before, after }) => [id, effectsOf(before, after)])),
    }
  })
}

/** Who wrote or deleted these documents and when, oldest first, without their content. */
export function listRevisions(db: LakeDatabase, ids: string[]) {
  return db
    .select({
      documentId: revisions.documentId,
      exists: sql<boolean>`${revisions.document} is not null`,
      transactionId: transactions.id,
      author: transactions.author,
      timestamp: transactions.committedAt,
    })
    .from(revisions)
    .innerJoin(transactions, ofItsTransaction)
    .where(inArray(revisions.documentId, ids))
    .orderBy(revisions.position)
}
