import { createHash } from 'node:crypto'

export type Random = ReturnType<typeof seededRandom>

/** Hashes the seed with a counter, so that the pictures do not reveal the state that also chose the key. */
export function seededRandom(seed: string) {
  let draws = 0
  let block = Buffer.alloc(0)

  function below(limit: number): number {
    if (draws % 8 === 0) block = createHash('sha256').update(`${draws} ${seed}`).digest()
    return block.readUInt32BE((draws++ % 8) * 4) % limit
  }

  function shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items]
    return items.flatMap(() => left.splice(below(left.length), 1))
  }

  return {
    below,
    shuffle,
    pick: <Item>(items: readonly Item[]) => itemAt(items, below(items.length)),
    sample: <Item>(items: readonly Item[], count: number) => shuffle(items).slice(0, count),
  }
}

export const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => from + at)

export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index]
  if (item === undefined) throw new Error(`A list of ${items.length} has no item ${index}.`)
  return item
}

/** Draws until `isGood`. The limit turns an impossible rule into an error instead of a hang. */
export function drawUntil<Value>(draw: () => Value, isGood: (value: Value) => boolean): Value {
  for (let tries = 0; tries < 10_000; tries += 1) {
    const value = draw()
    if (isGood(value)) return value
  }
  throw new Error('No puzzle satisfies this rule.')
}
