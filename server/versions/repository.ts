import { and, eq, inArray, isNull, sql } from 'drizzle-orm'
import type { Database, Queryable } from '../database/database.ts'
import type { Media } from './live-content.ts'
import type { Manifest, PackedVersion } from './manifest.ts'
import { contentParts, publishedMedia, releases, versions } from './tables.ts'

export interface Release {
  subject: string
  version: string
  liveFrom: Date
  manifest: Manifest
}

const releaseLock = 7_301_002

/** Oldest first. */
export const liveReleases = (db: Queryable): Promise<Release[]> =>
  db
    .select({
      subject: releases.subject,
      version: releases.version,
      liveFrom: releases.liveFrom,
      manifest: versions.manifest,
    })
    .from(releases)
    .innerJoin(versions, eq(versions.id, releases.version))
    .where(isNull(releases.liveUntil))
    .orderBy(releases.id)

/** Every id that each funnel has ever been live under. */
export const pastFunnelIds = (db: Queryable) =>
  db
    .selectDistinct({
      subject: releases.subject,
      funnelId: sql<string | null>`${versions.manifest}->>'funnelId'`,
    })
    .from(releases)
    .innerJoin(versions, eq(versions.id, releases.version))

/** Undefined for a version that was never live, or still is. */
export async function retiredAt(db: Queryable, version: string): Promise<Date | undefined> {
  const rows = await db
    .select({ liveUntil: releases.liveUntil })
    .from(releases)
    .where(eq(releases.version, version))
  const ends = rows.flatMap((row) => row.liveUntil?.getTime() ?? [])
  return ends.length > 0 && ends.length === rows.length ? new Date(Math.max(...ends)) : undefined
}

export async function readManifest(db: Queryable, id: string): Promise<Manifest | undefined> {
  const [row] = await db.select().from(versions).where(eq(versions.id, id))
  return row?.manifest
}

export async function readPart(db: Queryable, hash: string): Promise<string | undefined> {
  const [row] = await db.select().from(contentParts).where(eq(contentParts.hash, hash))
  return row?.json
}

export async function readMedia(db: Queryable, src: string): Promise<Media | undefined> {
  const [row] = await db.select().from(publishedMedia).where(eq(publishedMedia.src, src))
  return row
}

export async function missingMedia(db: Queryable, sources: string[]): Promise<string[]> {
  const rows = await db
    .select({ src: publishedMedia.src })
    .from(publishedMedia)
    .where(inArray(publishedMedia.src, sources))
  const stored = new Set(rows.map((row) => row.src))
  return sources.filter((src) => !stored.has(src))
}

export interface Switch {
  subject: string
  /** Absent when the funnel was unpublished. */
  to?: PackedVersion
}

const bytesInAStatement = 2 ** 20

/** Small files share a statement, since a test brings 150 of them. A large one goes alone. */
function* inStatements(media: Map<string, Media>) {
  let rows: (Media & { src: string })[] = []
  let bytes = 0
  for (const [src, file] of media) {
    if (rows.length > 0 && bytes + file.bytes.length > bytesInAStatement) {
      yield rows
      rows = []
      bytes = 0
    }
    rows.push({ src, ...file })
    bytes += file.bytes.length
  }
  if (rows.length > 0) yield rows
}

/** One publish goes live whole or not at all. */
export function switchReleases(
  db: Database,
  switches: Switch[],
  media: Map<string, Media>,
  now: Date,
): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${releaseLock})`)
    for (const rows of inStatements(media)) await tx.insert(publishedMedia).values(rows).onConflictDoNothing()
    for (const { subject, to } of switches) {
      await tx
        .update(releases)
        .set({ liveUntil: now })
        .where(and(eq(releases.subject, subject), isNull(releases.liveUntil)))
      if (!to) continue
      await tx
        .insert(contentParts)
        .values([...to.parts].map(([hash, json]) => ({ hash, json })))
        .onConflictDoNothing()
      await tx.insert(versions).values({ id: to.id, manifest: to.manifest }).onConflictDoNothing()
      await tx.insert(releases).values({ subject, version: to.id, liveFrom: now })
    }
  })
}
