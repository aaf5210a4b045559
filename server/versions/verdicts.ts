import { inArray, sql } from 'drizzle-orm'
import type { Problem } from '#core/model/compiled.ts'
import type { Queryable } from '../database/database.ts'
import { verdicts } from './tables.ts'

/** What the last compile of a subject's published documents gave. It spares the next, after a restart too. */
export interface Verdict {
  subject: string
  fingerprint: string
  /** Null when the checks found an error. */
  version: string | null
  problems: Problem[]
}

export const loadVerdicts = async (db: Queryable): Promise<Map<string, Verdict>> =>
  new Map((await db.select().from(verdicts)).map((verdict) => [verdict.subject, verdict]))

export async function saveVerdicts(db: Queryable, made: Verdict[], goneSubjects: string[]): Promise<void> {
  if (goneSubjects.length > 0) await db.delete(verdicts).where(inArray(verdicts.subject, goneSubjects))
  if (made.length === 0) return
  await db
    .insert(verdicts)
    .values(made)
    .onConflictDoUpdate({
      target: verdicts.subject,
      set: {
        fingerprint: sql`excluded.fingerprint`,
        version: sql`excluded.version`,
        problems: sql`excluded.problems`,
      },
    })
}
