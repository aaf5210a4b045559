import { drawUntil, range } from './random.ts'
import type { Rule } from './rules.ts'

/** A set of up to eight marks is a byte. */
export const marksIn = (bits: number) => range(0, 7).filter((mark) => bits & (1 << mark))
const bitsOf = (marks: number[]) => marks.reduce((bits, mark) => bits | (1 << mark), 0)

const operations = {
  union: (a: number, b: number) => a | b,
  subtraction: (a: number, b: number) => a & ~b,
  intersection: (a: number, b: number) => a & b,
  xor: (a: number, b: number) => a ^ b,
}

type Operation = keyof typeof operations

/** How many marks are in the first cell only, the second only, and both, given how many must remain. */
const shares: Record<Operation, (kept: number, some: number) => [number, number, number]> = {
  union: (kept, some) => [Math.ceil((kept - some) / 2), Math.floor((kept - some) / 2), some],
  subtraction: (kept, some) => [kept, 0, 1 + some],
  intersection: (kept, some) => [1 + some, 1, kept],
  xor: (kept, some) => [Math.ceil(kept / 2), Math.floor(kept / 2), 1 + some],
}

/** The third cell of a row is the first two laid over each other. The options differ in one or two marks. */
export const overlay =
  (operation: Operation): Rule =>
  (random, _layout, count) => {
    const marks = random.shuffle(range(0, 7))
    const doubtful = marks.splice(0, Math.log2(count))
    const certain = bitsOf(marks.slice(0, 2))

    function rowTo(end: number, some: number): number[] {
      const kept = random.shuffle(marksIn(end))
      // A doubtful mark that is not in the answer is one that the rule removes, so the rule must be understood.
      const lost = [...new Set([...doubtful, ...random.shuffle(range(0, 7))])].filter(
        (m) => !kept.includes(m),
      )
      const take = (amount: number, [a, b]: [number, number]) =>
        bitsOf((operations[operation](a, b) ? kept : lost).splice(0, amount))
      const [first, second, both] = shares[operation](kept.length, some)
      const shared = take(both, [1, 1])
      return [take(first, [1, 0]) | shared, take(second, [0, 1]) | shared, end]
    }

    function example(some: number): number[] {
      const size = operation === 'union' ? 3 + random.below(2) : 2 + random.below(2)
      const row = rowTo(bitsOf(random.sample(range(0, 7), size)), some)
      const order = random.shuffle(range(0, 7))
      return row.map((bits) => bitsOf(order.filter((_mark, at) => bits & (1 << at))))
    }

    return {
      choices: range(0, count - 1).map(
        (choice) => certain | bitsOf(doubtful.filter((_mark, at) => choice & (1 << at))),
      ),
      // The second example has a mark in both cells, which tells a union from an exclusive or.
      leadTo: (end) =>
        drawUntil(
          () => [...example(0), ...example(1), ...rowTo(end, random.below(2))],
          (cells) => new Set(cells).size === cells.length,
        ),
    }
  }
