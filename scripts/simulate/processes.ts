import { setImmediate } from 'node:timers/promises'
import { drizzle } from 'drizzle-orm/node-postgres'
import type pg from 'pg'
import type { Random } from '#core/random.ts'

/** A request being served, or one round of a worker. */
interface Process {
  task: string
  resume: () => void
  crash: () => void
  isInTransaction: boolean
  onCommit?: () => void
}

export type Outcome<Value> =
  | { is: 'done'; value: Value }
  | { is: 'failed'; error: unknown }
  | { is: 'crashed' }

export type Processes = ReturnType<typeof createProcesses>

interface Options {
  client: pg.PoolClient
  random: Random
  hasFaults: () => boolean
  /** Called for each statement, with the table that it writes to. */
  onStatement: (table: string | undefined) => void
}

const crashChance = 0.001

/**
 * Runs the server's code as processes that take turns, in an order drawn from the seed, so that a run can
 * be repeated. A turn ends before and after each transaction and each statement outside one. A process that
 * crashes is never resumed: its transaction is rolled back, and none of its `catch` or `finally` runs.
 */
export function createProcesses({ client, random, hasFaults, onStatement }: Options) {
  const waiting: Process[] = []
  const statements = new Map<string, { name: string; table: string | undefined }>()
  const crashedAt = new Set<string>()
  const counts = { statements: 0, crashes: 0 }
  let current: Process | undefined
  let endTurn = () => {}

  function running(): Process {
    if (!current) throw new Error('The database was used outside a process.')
    return current
  }

  async function letOthersRun(process: Process): Promise<void> {
    if (waiting.length === 0) return
    await new Promise<void>((resume) => {
      waiting.push(Object.assign(process, { resume }))
      endTurn()
    })
  }

  /** Every step crashes the first time that a task reaches it, and from then on by chance. */
  async function mayCrash(process: Process, step: string): Promise<void> {
    const point = `${process.task} ${step}`
    if (!hasFaults() || (crashedAt.has(point) && !random.chance(crashChance))) return
    crashedAt.add(point)
    counts.crashes++
    if (process.isInTransaction) await client.query('rollback')
    await new Promise(process.crash)
  }

  function statementFor(text: string) {
    const known = statements.get(text)
    if (known) return known
    const statement = {
      name: `s${statements.size}`,
      table: /^(?:insert into|update) "(\w+)"/.exec(text)?.[1],
    }
    statements.set(text, statement)
    return statement
  }

  const previous = new WeakMap<Process, string>()

  async function query(config: pg.QueryConfig, values: unknown[]) {
    const process = running()
    const { name, table } = statementFor(config.text)
    // All transactions begin and end alike, so those steps go by the statement before them.
    const step = /^(begin|commit)$/.test(config.text) ? `${name} ${previous.get(process)}` : name
    previous.set(process, name)
    if (!process.isInTransaction) await letOthersRun(process)
    await mayCrash(process, `before ${step}`)
    counts.statements++
    onStatement(table)
    const result = await client.query({ ...config, name }, values)
    if (config.text === 'begin') process.isInTransaction = true
    if (config.text === 'commit') process.onCommit?.()
    if (config.text === 'commit' || config.text === 'rollback') {
      Object.assign(process, { isInTransaction: false, onCommit: undefined })
    }
    if (!process.isInTransaction) {
      await mayCrash(process, `after ${step}`)
      await letOthersRun(process)
    }
    return result
  }

  return {
    // Drizzle uses nothing else of a client.
    db: drizzle({ client: { query } as unknown as pg.PoolClient, casing: 'snake_case' }),
    counts: () => ({ ...counts, stepsCrashedAt: crashedAt.size }),
    /** Runs if, and as, the transaction under way commits, even when the process crashes right after. */
    onCommit: (note: () => void) => void (running().onCommit = note),

    start: <Value>(task: string, work: () => Promise<Value>) =>
      new Promise<Outcome<Value>>((resolve) => {
        function end(outcome: Outcome<Value>) {
          resolve(outcome)
          // Whoever waited for it first gets to start their next request.
          void setImmediate().then(endTurn)
        }
        waiting.push({
          task,
          isInTransaction: false,
          crash: () => end({ is: 'crashed' }),
          resume: () =>
            void work().then(
              (value) => end({ is: 'done', value }),
              (error: unknown) => end({ is: 'failed', error }),
            ),
        })
      }),

    async runAll(): Promise<void> {
      await setImmediate()
      while (waiting.length > 0) {
        ;[current] = waiting.splice(random.between(0, waiting.length), 1)
        await new Promise<void>((resolve) => {
          endTurn = resolve
          running().resume()
        })
      }
      current = undefined
    },
  }
}
