import { LRUCache } from 'lru-cache'
import pg from 'pg'

const usesBeforePreparing = 10
/** Each takes memory in every connection, for as long as that lasts. */
const mostPrepared = 300

const names = new Map<string, string>()
const uses = new LRUCache<string, number>({ max: 1000 })

function nameOf(text: string): string | undefined {
  if (names.has(text) || names.size >= mostPrepared) return names.get(text)
  const count = (uses.get(text) ?? 0) + 1
  uses.set(text, count)
  if (count >= usesBeforePreparing) names.set(text, `often_${names.size}`)
  return names.get(text)
}

/** Has PostgreSQL keep the plan of each statement that comes often. Planning one costs more than running it. */
export class PreparingClient extends pg.Client {
  override query(...[statement, values, ...rest]: unknown[]) {
    const config = typeof statement === 'string' ? { text: statement } : (statement as pg.QueryConfig)
    // One without parameters may hold several commands, and cannot be prepared.
    const name = Array.isArray(values) && values.length > 0 && nameOf(config.text)
    const query = super.query.bind(this) as (...args: unknown[]) => never
    return query(name ? { ...config, name } : statement, values, ...rest)
  }
}
