import { board, compass, group, lattice, nested, single, wheel, type Figure } from './figures.ts'
import { overlay } from './overlay.ts'
import {
  alternation,
  byColumn,
  byRow,
  difference,
  distribution,
  progression,
  rotation,
  same,
  sum,
  turning,
  type Layout,
  type Rule,
} from './rules.ts'
import { circle, cross, empty, hexagon, solid, square, star, striped, triangle } from './shapes.ts'

export interface Plan {
  layout: Layout
  figure: Figure<string>
  /** The options differ in these: four values of one attribute, or two values each of two. */
  asked: Record<string, Rule>
  /** These are right in every option. */
  given: Record<string, Rule>
}

const planFor =
  (layout: Layout) =>
  <Attribute extends string>(
    figure: Figure<Attribute>,
    asked: Partial<Record<NoInfer<Attribute>, Rule>>,
    given: Partial<Record<NoInfer<Attribute>, Rule>> = {},
  ) =>
    ({ layout, figure, asked, given }) as Plan

const pairs = planFor({ rows: 2, columns: 2 })
const sequence = planFor({ rows: 1, columns: 4 })
const matrix = planFor({ rows: 3, columns: 3 })

const shapes = [circle, triangle, square, star, cross]
/** The ones that stay distinct when six share a cell. */
const plainShapes = [circle, triangle, square]
const frames = [circle, square, hexagon]
const fills = [empty, striped, solid]
const plainFills = [empty, solid]
const filled = same([solid])
const sizes = [0, 1, 2]
/** Options are not always shown at the grid's scale, so a medium size is never asked for. */
const clearSizes = [0, 2]

const onePlace = [0b1]
/** None is its own mirror image or looks the same when turned. */
const lopsided = [0b1011, 0b1101, 0b10011, 0b11001]

/** One plan for each puzzle of a test, easiest first: more rules at once, and then less obvious ones. */
export const ladder: Plan[] = [
  pairs(single, { shape: byRow(shapes), fill: byColumn(plainFills) }),
  pairs(single, { shape: byColumn(shapes), size: byRow(clearSizes) }, { fill: filled }),
  sequence(group, { count: progression(1, 6) }, { shape: same(plainShapes), fill: filled }),
  sequence(compass, { arrow: rotation(2) }, { fill: filled }),
  sequence(wheel, { slices: turning(onePlace, 1) }),
  sequence(group, { count: progression(1, 6), fill: alternation(plainFills) }, { shape: same(plainShapes) }),

  matrix(single, { shape: byRow(shapes), fill: byColumn(fills) }),
  matrix(single, { shape: byRow(shapes), size: progression(0, 2) }, { fill: filled }),
  matrix(group, { count: progression(1, 5), shape: byRow(plainShapes) }, { fill: filled }),
  matrix(compass, { arrow: rotation(2), fill: byRow(fills) }),
  matrix(nested, { inner: distribution(shapes), outer: byRow(frames) }, { fill: filled }),
  matrix(board, { tiles: turning([0b11], 2) }),

  matrix(single, { shape: distribution(shapes), fill: distribution(fills) }),
  matrix(lattice, { lines: overlay('union') }),
  matrix(compass, { arrow: rotation(1), fill: distribution(fills) }),
  matrix(single, { shape: progression(triangle, hexagon), fill: distribution(fills) }),
  matrix(board, { tiles: overlay('union') }),
  matrix(
    single,
    { size: distribution(sizes, clearSizes), shape: distribution(shapes) },
    { fill: distribution(fills) },
  ),

  matrix(nested, { outer: distribution(frames), inner: distribution(shapes) }, { fill: distribution(fills) }),
  matrix(lattice, { lines: overlay('subtraction') }),
  matrix(group, { count: sum, shape: distribution(plainShapes) }, { fill: filled }),
  matrix(board, { tiles: turning(onePlace, 1), dot: rotation(2) }),
  matrix(compass, { arrow: rotation(1), dot: rotation(3) }, { fill: distribution(fills) }),
  matrix(wheel, { slices: overlay('intersection') }),

  matrix(group, { count: difference, shape: distribution(plainShapes) }, { fill: distribution(fills) }),
  matrix(lattice, { lines: overlay('xor') }),
  matrix(wheel, { slices: turning(lopsided, 1), dot: rotation(3) }),
  matrix(board, { tiles: overlay('xor'), dot: rotation(1, 2, 3) }),
  matrix(wheel, { slices: turning(lopsided, 1, 2, 3), dot: rotation(3) }),
  matrix(lattice, { lines: overlay('xor'), dots: overlay('intersection') }),
]
