import { createRandom, type Random } from '#core/random.ts'

export function weighted<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  let left = random.next() * items.reduce((sum, item) => sum + weightOf(item), 0)
  const item = items.find((each) => (left -= weightOf(each)) < 0) ?? items[0]
  if (item === undefined) throw new Error('There is nothing to choose from.')
  return item
}

const traits = new Map<string, number>()

/** A number from 0 to 1 that is always the same for a name: how liked an option is, or how tiring a step. */
export function traitOf(name: string): number {
  let trait = traits.get(name)
  if (trait === undefined) {
    const seed = name.split('').reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7)
    traits.set(name, (trait = createRandom(seed).next()))
  }
  return trait
}
