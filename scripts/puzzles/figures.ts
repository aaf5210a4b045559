import { joined, phrase, type Description, type PhraseName } from './descriptions.ts'
import { marksIn } from './overlay.ts'
import { itemAt, range } from './random.ts'
import {
  drawDot,
  drawShape,
  fillName,
  guideColor,
  paint,
  polar,
  polygon,
  shapeName,
  turned,
  type Ink,
  type Point,
} from './shapes.ts'

export type Cell<Attribute extends string> = Partial<Record<Attribute, number>>

/** What a cell can show. It is drawn around 0,0 and stays within 46 units of it. */
export interface Figure<Attribute extends string> {
  draw(cell: Cell<Attribute>, ink: Ink): string
  describe(cell: Cell<Attribute>): Description
}

const places: PhraseName[] = [
  'top',
  'topRight',
  'right',
  'bottomRight',
  'bottom',
  'bottomLeft',
  'left',
  'topLeft',
]
const sizes: PhraseName[] = ['small', 'medium', 'large']
const placeName = (place: number, names = places) => phrase(itemAt(names, place))
const named = (bits: number, names = places) => ({
  places: joined(
    marksIn(bits).map((mark) => placeName(mark, names)),
    ', ',
  ),
})
const withDot = (figure: Description, dot: number | undefined) =>
  dot === undefined ? figure : [figure, '; ', phrase('dot', { place: placeName(dot) })]

/** The eight places around a square, clockwise from the top. */
function aroundSquare(place: number, reach: number): Point {
  const [x, y] = polar(1, place / 8)
  return [Math.sign(x) * reach, Math.sign(y) * reach]
}

export const single: Figure<'shape' | 'fill' | 'size'> = {
  draw: ({ shape = 0, fill = 0, size }, ink) =>
    drawShape(shape, itemAt([14, 25, 37], size ?? 2), paint(fill, ink)),
  describe({ shape = 0, fill = 0, size }) {
    const look = { fill: fillName(fill), shape: shapeName(shape) }
    return size === undefined
      ? phrase('shape', look)
      : phrase('sizedShape', { ...look, size: phrase(itemAt(sizes, size)) })
  },
}

/** How many shapes are in each line, for one to six of them. */
const stacks = [[1], [2], [1, 2], [2, 2], [2, 3], [3, 3]]

export const group: Figure<'shape' | 'fill' | 'count'> = {
  draw: ({ shape = 0, fill = 0, count = 1 }, ink) =>
    itemAt(stacks, count - 1)
      .flatMap((inLine, line, lines) =>
        range(0, inLine - 1).map((at): Point => [
          (at - (inLine - 1) / 2) * 28,
          (line - (lines.length - 1) / 2) * 30,
        ]),
      )
      .map((point) => drawShape(shape, 11.5, paint(fill, ink), point))
      .join(''),
  describe: ({ shape = 0, fill = 0, count = 1 }) =>
    phrase('group', { count, fill: fillName(fill), shape: shapeName(shape) }),
}

export const nested: Figure<'outer' | 'inner' | 'fill'> = {
  draw: ({ outer = 0, inner = 0, fill = 0 }, ink) =>
    drawShape(outer, 40, '#fff') + drawShape(inner, 20, paint(fill, ink)),
  describe: ({ outer = 0, inner = 0, fill = 0 }) =>
    phrase('nested', { fill: fillName(fill), inner: shapeName(inner), outer: shapeName(outer) }),
}

const halfArrow: Point[] = [
  [19, -6],
  [7.5, -6],
  [7.5, 27],
]
const arrowUp: Point[] = [[0, -30], ...halfArrow, ...halfArrow.map(([x, y]): Point => [-x, y]).toReversed()]

export const compass: Figure<'arrow' | 'fill' | 'dot'> = {
  draw({ arrow = 0, fill = 0, dot }, ink) {
    const scale = dot === undefined ? 1.15 : 0.9
    const outline = arrowUp.map(([x, y]) => turned([x * scale, y * scale], arrow / 8))
    const orbit =
      dot === undefined
        ? ''
        : `<circle r="38" fill="none" stroke="${guideColor}" stroke-width="1.5"/>${drawDot(polar(38, dot / 8))}`
    return polygon(outline, paint(fill, ink)) + orbit
  },
  describe: ({ arrow = 0, fill = 0, dot }) =>
    withDot(phrase('arrow', { fill: fillName(fill), place: placeName(arrow) }), dot),
}

export const wheel: Figure<'slices' | 'dot'> = {
  draw({ slices = 0, dot }, ink) {
    const radius = dot === undefined ? 38 : 31
    const rim = (turns: number) => polar(radius, turns / 8).join(' ')
    const slice = (place: number) =>
      `<path d="M0 0L${rim(place - 0.5)}A${radius} ${radius} 0 0 1 ${rim(place + 0.5)}z" fill="${slices & (1 << place) ? ink.solid : '#fff'}" stroke-width="2"/>`
    return range(0, 7).map(slice).join('') + (dot === undefined ? '' : drawDot(polar(39.5, dot / 8)))
  },
  describe: ({ slices = 0, dot }) => withDot(phrase('wheel', named(slices)), dot),
}

export const board: Figure<'tiles' | 'dot'> = {
  draw({ tiles = 0, dot }, ink) {
    const tile = (place: number) => {
      const [x, y] = aroundSquare(place, 26)
      const look = tiles & (1 << place) ? `fill="${ink.solid}"` : `fill="#fff" stroke="${guideColor}"`
      return `<rect x="${x - 11}" y="${y - 11}" width="22" height="22" rx="5" ${look} stroke-width="1.5"/>`
    }
    return range(0, 7).map(tile).join('') + (dot === undefined ? '' : drawDot(aroundSquare(dot, 26)))
  },
  describe: ({ tiles, dot }) => withDot(tiles ? phrase('shadedTiles', named(tiles)) : phrase('tiles'), dot),
}

/** Each joins two of the places around a square. */
const strokes: { name: PhraseName; from: number; to: number }[] = [
  { name: 'top', from: 7, to: 1 },
  { name: 'right', from: 1, to: 3 },
  { name: 'bottom', from: 5, to: 3 },
  { name: 'left', from: 7, to: 5 },
  { name: 'uprightMiddle', from: 0, to: 4 },
  { name: 'levelMiddle', from: 6, to: 2 },
  { name: 'risingDiagonal', from: 5, to: 1 },
  { name: 'fallingDiagonal', from: 7, to: 3 },
]
const strokeNames = strokes.map(({ name }) => name)

export const lattice: Figure<'lines' | 'dots'> = {
  draw({ lines = 0, dots = 0 }, ink) {
    const line = (mark: number) => {
      const { from, to } = itemAt(strokes, mark)
      const [[x1, y1], [x2, y2]] = [aroundSquare(from, 30), aroundSquare(to, 30)]
      return `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}" stroke="${ink.solid}" stroke-width="5"/>`
    }
    const beads = marksIn(dots).map((place) => drawDot(aroundSquare(place, 30), 'none'))
    const frame = `<rect x="-30" y="-30" width="60" height="60" fill="none" stroke="${guideColor}" stroke-width="1.5" stroke-dasharray="0 5"/>`
    return [frame, ...marksIn(lines).map(line), ...beads].join('')
  },
  describe: ({ lines = 0, dots }) => [
    phrase('lines', named(lines, strokeNames)),
    dots ? ['; ', phrase('dots', named(dots))] : '',
  ],
}
