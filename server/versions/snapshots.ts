import { and, eq, inArray, isNull } from 'drizzle-orm'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import type { Queryable } from '../database/database.ts'
import { contentHashOf, contentOf } from './fingerprints.ts'
import { storeOnce } from './repository.ts'
import { contentParts, releases, type SnapshotEntry } from './tables.ts'

// A release keeps the documents that made it, for its before and after and for going back to it.

/** Stores the documents that are not stored yet, beside the parts, and lists them all. */
export async function takeSnapshot(db: Queryable, documents: ContentDocument[]): Promise<SnapshotEntry[]> {
  await storeOnce(
    db,
    new Map(documents.map((each) => [contentHashOf(each), () => JSON.stringify(contentOf(each))])),
  )
  return documents.map((document) => ({
    id: document._id,
    hash: contentHashOf(document),
    revision: typeof document._rev === 'string' ? document._rev : '',
  }))
}

/** A version from before there were snapshots gets one, as long as the published documents still make it. */
export async function addMissingSnapshot(
  db: Queryable,
  subject: string,
  documents: ContentDocument[],
): Promise<void> {
  await db
    .update(releases)
    .set({ snapshot: await takeSnapshot(db, documents) })
    .where(and(eq(releases.subject, subject), isNull(releases.liveUntil), isNull(releases.snapshot)))
}

export async function readSnapshot(db: Queryable, entries: SnapshotEntry[]): Promise<ContentDocument[]> {
  const hashes = entries.map(({ hash }) => hash)
  const rows = await db.select().from(contentParts).where(inArray(contentParts.hash, hashes))
  const stored = new Map(rows.map(({ hash, json }) => [hash, json]))
  return hashes.flatMap((hash) => stored.get(hash) ?? []).map((json) => JSON.parse(json) as ContentDocument)
}
