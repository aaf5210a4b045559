import { createHash } from 'node:crypto'
import { LakeError } from '../errors.ts'
import { draftIdOf, isPublishedId, randomId } from '../ids.ts'
import { createQueue } from '../queue.ts'
import type { Commit, LakeDatabase, LakeHooks, LakeTransaction, LakeUser, NewDocument } from '../types.ts'
import { publish } from './actions.ts'
import type { Dataset } from './dataset.ts'
import { checkDocument, checkReferences } from './integrity.ts'
import type { Operation } from './mutations.ts'
import { withinPatchTime } from './patch.ts'
import { findTransaction, saveCommit } from './repository.ts'
import { createStaging, type OperationResult, type Staging } from './staging.ts'

/** A user's changes pass the `authorize` hook. A bare name is the program itself, which may do anything. */
export type Author = LakeUser | string

export interface Write {
  author: Author
  /** Called when the write's turn comes, so the queries in it see every earlier write. */
  prepare(): Operation[] | Promise<Operation[]>
  /** A write that repeats this id and request is answered as before and changes nothing. */
  identity?: { transactionId: string; request: unknown }
  dryRun?: boolean
  /** Lifts the time limit, which is there for patches: whole documents cost no more than their size. */
  hasNoPatches?: boolean
  /** Runs in the same database transaction. */
  alongside?(tx: LakeTransaction): Promise<unknown>
}

export type Writer = ReturnType<typeof createWriter>
export type Written = Commit & { results: OperationResult[] }

const idOf = (author: Author) => (typeof author === 'string' ? author : author.id)

function toCommit(staging: Staging, author: Author): Written {
  const { transactionId, timestamp, results } = staging
  const changes = staging.changes()
  const publishedIds = changes.map(({ id }) => id).filter(isPublishedId)
  return { transactionId, timestamp, results, changes, publishedIds, author: idOf(author) }
}

/** The one path by which documents change. Memory and listeners learn of a write only once the database has it. */
export function createWriter(
  db: LakeDatabase,
  dataset: Dataset,
  hooks: LakeHooks,
  announce: (commit: Commit) => void,
) {
  const queue = createQueue('writes')
  let lastTime = 0
  /** Commits whose saving failed. A connection can break after the database has committed. */
  let inDoubt: Written[] = []

  function begin(committed: Dataset['get'], transactionId = randomId()) {
    // History is shown in the order of these times, so no two are alike.
    lastTime = Math.max(Date.now(), lastTime + 1)
    return createStaging(committed, transactionId, new Date(lastTime).toISOString())
  }

  function check(staging: Staging, author: Author) {
    for (const change of staging.changes()) {
      if (change.after) checkDocument(change.after)
      const refusal = typeof author === 'string' ? undefined : hooks.authorize?.(author, change, dataset.get)
      if (refusal) throw new LakeError(403, 'insufficientPermissionsError', refusal)
    }
    checkReferences(staging, dataset.referrersOf)
  }

  function settle(saved: boolean) {
    const commits = inDoubt
    inDoubt = []
    for (const commit of saved ? commits : []) {
      commit.changes.forEach(dataset.apply)
      if (commit.changes.length > 0) announce(commit)
    }
  }

  async function save(commits: Written[], requestHash: string, alongside?: Write['alongside']) {
    inDoubt = commits
    await db.transaction(async (tx) => {
      await alongside?.(tx)
      for (const commit of commits) await saveCommit(tx, commit, requestHash, commit.results)
    })
    settle(true)
  }

  const inTurn = <Result>(job: () => Promise<Result>) =>
    queue.run(async () => {
      if (inDoubt[0]) settle(Boolean(await findTransaction(db, inDoubt[0].transactionId)))
      return job()
    })

  async function findRepeat(transactionId: string, requestHash: string): Promise<Written | undefined> {
    const earlier = await findTransaction(db, transactionId)
    if (!earlier) return undefined
    if (earlier.requestHash !== requestHash) {
      const description = `The transaction id "${transactionId}" was already used for other changes.`
      throw new LakeError(409, 'transactionAlreadyExistsError', description)
    }
    const { author, results, committedAt } = earlier
    return {
      transactionId,
      author,
      results,
      timestamp: committedAt.toISOString(),
      changes: [],
      publishedIds: [],
    }
  }

  return {
    drained: queue.drained,

    write: ({ author, prepare, identity, dryRun, hasNoPatches, alongside }: Write) =>
      inTurn(async () => {
        const requestHash = createHash('sha256')
          .update(JSON.stringify([idOf(author), identity]))
          .digest('base64url')
        const repeat = identity && (await findRepeat(identity.transactionId, requestHash))
        if (repeat) return repeat

        const operations = await prepare()
        const staging = begin(dataset.get, identity?.transactionId)
        const apply = () => {
          for (const operation of operations) operation(staging)
          check(staging, author)
        }
        if (hasNoPatches) apply()
        else withinPatchTime(apply)
        const commit = toCommit(staging, author)
        if (!dryRun) await save([commit], requestHash, alongside)
        return commit
      }),

    /** References are checked once everything is published, since the drafts point at what is yet to come. */
    importPublished: (documents: NewDocument[], author: string) =>
      inTurn(async () => {
        const drafting = begin(dataset.get)
        for (const document of documents) {
          if (dataset.get(document._id)) {
            throw new LakeError(
              409,
              'documentAlreadyExistsError',
              `Document "${document._id}" already exists.`,
            )
          }
          drafting.create({ ...document, _id: draftIdOf(document._id) })
        }
        const publishing = begin(drafting.get)
        for (const { _id } of documents) publish(publishing, _id)
        check(publishing, author)
        await save([toCommit(drafting, author), toCommit(publishing, author)], '')
      }),
  }
}
