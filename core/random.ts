export type Random = ReturnType<typeof createRandom>

/** Mulberry32. */
export function createRandom(seed: number) {
  let state = seed
  function next(): number {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state)
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
  /** A whole number from `least` up to, and without, `limit`. */
  const between = (least: number, limit: number) => least + Math.floor(next() * (limit - least))
  return {
    next,
    between,
    chance: (probability: number) => next() < probability,
    pick: <Item>(items: readonly [Item, ...Item[]]): Item => items[between(0, items.length)] ?? items[0],
    /** How long something lasts that is as likely to end at any moment. */
    lifetime: (mean: number) => Math.round(-Math.log(1 - next()) * mean),
  }
}
