import { LRUCache } from 'lru-cache'
import type { Dataset } from '../tables.ts'
import type { BlockKey, BlockKind, Stored } from './repository.ts'

export interface Listed {
  kind: BlockKind
  number: number
  revision: number
}

export type ReadBlocks = (key: Omit<BlockKey, 'number'>, numbers: number[]) => Promise<Stored[]>

/** One query's worth, which holds the connection for a few milliseconds. */
const blocksInARead = 8

/** Keeps unpacked blocks, and reads those that are missing or have changed. */
export function createBlockCache<Value extends { memory: number }>(
  megabytes: number,
  unpack: (bytes: Uint8Array) => Value,
  read: ReadBlocks,
) {
  const cache = new LRUCache<string, { revision: number; value: Value }>({
    maxSize: megabytes * 2 ** 20,
    sizeCalculation: ({ value }) => value.memory,
  })

  return async function* stream(dataset: Dataset, kind: BlockKind, listed: Listed[]): AsyncGenerator<Value> {
    const keyOf = (number: number) => `${dataset} ${kind} ${number}`
    function ask(from: number) {
      const wanted = ofKind.slice(from, from + blocksInARead).map(({ number, revision }) => {
        const held = cache.get(keyOf(number))
        return { number, value: held && held.revision >= revision ? held.value : undefined }
      })
      const missing = wanted.filter(({ value }) => !value).map(({ number }) => number)
      const reading = missing.length > 0 ? read({ dataset, kind }, missing) : Promise.resolve([])
      // It is awaited in its turn, and must not count as unhandled before that.
      reading.catch(() => undefined)
      return { wanted, reading }
    }
    const ofKind = listed.filter((each) => each.kind === kind)
    let next = ask(0)
    for (let from = 0; from < ofKind.length; from += blocksInARead) {
      const { wanted } = next
      const stored = await next.reading
      // The database reads on while these are unpacked.
      next = ask(from + blocksInARead)
      for (const { number, value } of wanted) {
        const fresh = stored.find((each) => each.number === number)
        const entry = fresh && { revision: fresh.revision, value: unpack(fresh.bytes) }
        if (entry) cache.set(keyOf(number), entry)
        const found = value ?? entry?.value
        if (found) yield found
      }
    }
  }
}
