import { drawUntil, itemAt, range, type Random } from './random.ts'

export interface Layout {
  rows: number
  columns: number
}

/**
 * A rule governs one attribute, and works backwards: it offers `count` values for the missing cell, and can
 * then fill the grid so that any one of them is right. So the options exist before the answer does.
 */
export type Rule = (
  random: Random,
  layout: Layout,
  count: number,
) => {
  choices: number[]
  /** The attribute in every cell, row by row, ending with `end`. */
  leadTo(end: number): number[]
}

const grid = ({ rows, columns }: Layout, valueAt: (row: number, column: number) => number) =>
  range(0, rows * columns - 1).map((index) => valueAt(Math.floor(index / columns), index % columns))

/** A rule that deals out a few of `values`. `place` says which goes where; number 0 is the answer's. */
const dealing =
  (kinds: (layout: Layout) => number, place: (up: number, back: number, slant: number) => number) =>
  (values: number[], ends = values): Rule =>
  (random, layout, count) => {
    const choices = random.sample(ends, count)
    const pool = [...choices, ...random.shuffle(values.filter((value) => !choices.includes(value)))]
    return {
      choices,
      leadTo(end) {
        const others = pool.filter((value) => value !== end).slice(0, kinds(layout) - 1)
        const dealt = [end, ...random.shuffle(others)]
        const slant = random.pick([1, 2])
        return grid(layout, (row, column) =>
          itemAt(dealt, place(layout.rows - 1 - row, layout.columns - 1 - column, slant)),
        )
      },
    }
  }

export const same = dealing(
  () => 1,
  () => 0,
)

export const byRow = dealing(
  ({ rows }) => rows,
  (up) => up,
)

export const byColumn = dealing(
  ({ columns }) => columns,
  (_up, back) => back,
)

export const alternation = dealing(
  () => 2,
  (_up, back) => back % 2,
)

/** Each of three values once in every row and column. */
export const distribution = dealing(
  () => 3,
  (up, back, slant) => (back + up * slant) % 3,
)

/** One more, or one fewer, in each cell of a row. */
export const progression =
  (min: number, max: number): Rule =>
  (random, layout, count) => {
    const span = layout.columns - 1
    const endsFor = (step: number) => (step > 0 ? range(min + span, max) : range(min, max - span))
    const ends = range(min, max).filter((end) => [1, -1].some((step) => endsFor(step).includes(end)))
    const first = random.below(ends.length - count + 1)
    return {
      choices: ends.slice(first, first + count),
      leadTo(end) {
        const step = random.pick([1, -1].filter((each) => endsFor(each).includes(end)))
        const others = random.shuffle(endsFor(step).filter((each) => each !== end))
        const rowEnds = [end, ...others, end, end]
        return grid(layout, (row, column) => itemAt(rowEnds, layout.rows - 1 - row) - step * (span - column))
      },
    }
  }

const counting =
  (ends: number[], rowTo: (end: number, random: Random) => number[]): Rule =>
  (random, _layout, count) => {
    const first = random.below(ends.length - count + 1)
    return {
      choices: ends.slice(first, first + count),
      leadTo: (end) =>
        drawUntil(
          () => {
            const others = ends.filter((each) => each !== end)
            return [...random.sample(others, 2), end].map((each) => rowTo(each, random))
          },
          (rows) => rows.slice(0, 2).every(showsOnlyArithmetic) && !hasTidyColumns(rows),
        ).flat(),
    }
  }

/** 1, 2, 3 could be a progression as well as a sum. */
const showsOnlyArithmetic = ([a = 0, b = 0, c = 0]: number[]) => b - a !== c - b

/** The first two columns hold the same numbers, which would suggest that the third does too. */
function hasTidyColumns(rows: number[][]): boolean {
  const column = (at: number) => String(rows.map((row) => itemAt(row, at)).toSorted((a, b) => a - b))
  return column(0) === column(1)
}

/** The third count is the first plus the second. */
export const sum = counting(range(3, 6), (end, random) => {
  const first = 1 + random.below(end - 1)
  return [first, end - first, end]
})

/** The third count is the first minus the second. */
export const difference = counting(range(1, 4), (end, random) => {
  const second = 1 + random.below(6 - end)
  return [end + second, second, end]
})

const eighth = (turn: number) => ((turn % 8) + 8) % 8

/**
 * Turns by so many eighths of a circle from cell to cell, one way or the other. With three amounts, each row
 * has its own. Rows start evenly apart, so that reading down the columns gives the same answer.
 */
export const rotation =
  (...eighths: number[]): Rule =>
  (random, layout, count) => {
    // Options are a quarter turn apart, which is plain to see on a small screen.
    const first = eighths[0] === 2 ? random.below(4) * 2 : random.below(8)
    return {
      choices: range(0, count - 1).map((at) => eighth(first + at * 2)),
      leadTo(end) {
        const way = random.pick([1, -1])
        const rowGap = random.pick(eighths[0] === 2 ? [2, 6] : [2, 3, 5, 6])
        return grid(layout, (row, column) => {
          const step = way * itemAt(eighths, row % eighths.length)
          return eighth(end - step * (layout.columns - 1 - column) - rowGap * (layout.rows - 1 - row))
        })
      },
    }
  }

/** Rotation of a set of places around the centre, given as one of `patterns` of bits. */
export const turning =
  (patterns: number[], ...eighths: number[]): Rule =>
  (random, layout, count) => {
    const pattern = random.pick(patterns)
    const turned = range(0, 7).map((turn) => ((pattern << turn) | (pattern >> (8 - turn))) & 0xff)
    const turns = rotation(...eighths)(random, layout, count)
    const asBits = (turn: number) => itemAt(turned, turn)
    return {
      choices: turns.choices.map(asBits),
      leadTo: (end) => turns.leadTo(turned.indexOf(end)).map(asBits),
    }
  }
