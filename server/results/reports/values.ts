import { compareText } from '#core/content/raw.ts'
import { dimensions, type Dimension } from '#core/results/dimensions.ts'
import type { Block } from '../blocks/block.ts'
import type { Selection } from './selection.ts'

const mostValues = 200

export type Counts = Map<string, number>

export function countWords(counts: Counts, block: Block, name: Dimension | 'armVersion', rows: number[]) {
  const column = block.columns[name]
  const seen = new Uint32Array(block.words.length)
  for (const row of rows) {
    const place = column[row] ?? 0
    seen[place] = (seen[place] ?? 0) + 1
  }
  seen.forEach((count, place) => {
    const word = block.words[place] ?? ''
    if (count > 0) counts.set(word, (counts.get(word) ?? 0) + count)
  })
}

export const commonestFirst = (counts: Counts): [string, number][] =>
  [...counts].toSorted(([a, first], [b, second]) => second - first || compareText(a, b))

/** A dimension's own filter is left out, or a menu could only ever offer what is already chosen. */
export async function valuesOf(selection: Selection) {
  const counted = dimensions.map((dimension) => ({
    dimension,
    counts: new Map() as Counts,
    isFiltered: selection.filters.some((filter) => filter.dimension === dimension),
  }))
  for await (const block of selection.blocks()) {
    const rows = selection.rowsIn(block)
    for (const { dimension, counts, isFiltered } of counted)
      countWords(counts, block, dimension, isFiltered ? selection.rowsIn(block, dimension) : rows)
  }
  const listOf = (counts: Counts) =>
    commonestFirst(counts)
      .slice(0, mostValues)
      .map(([value, visitors]) => ({ value: value || null, visitors }))
  return Object.fromEntries(counted.map(({ dimension, counts }) => [dimension, listOf(counts)])) as Record<
    Dimension,
    ReturnType<typeof listOf>
  >
}
