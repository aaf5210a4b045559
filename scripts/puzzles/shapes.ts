import { phrase, type PhraseName } from './descriptions.ts'
import { itemAt, range } from './random.ts'

/** A puzzle has one ink, so colour never carries a rule. */
export interface Ink {
  line: string
  solid: string
  tint: string
}

export const inks: Ink[] = [
  { line: '#08635f', solid: '#17a094', tint: '#d9f2ee' },
  { line: '#4630a8', solid: '#8167e8', tint: '#e7e1fd' },
  { line: '#174f9c', solid: '#3f8ae8', tint: '#dcebfd' },
  { line: '#93390a', solid: '#f2803a', tint: '#ffe8d4' },
]

export const guideColor = '#aeb8c9'

/** A shape is its number of corners. */
export const [circle, triangle, square, pentagon, hexagon, star, cross] = [0, 3, 4, 5, 6, 10, 12]
export const [empty, striped, solid] = [0, 1, 2]

const shapeNames = new Map<number, PhraseName>([
  [circle, 'circle'],
  [triangle, 'triangle'],
  [square, 'square'],
  [pentagon, 'pentagon'],
  [hexagon, 'hexagon'],
  [star, 'star'],
  [cross, 'cross'],
])

export const shapeName = (shape: number) => phrase(shapeNames.get(shape) ?? 'circle')
export const fillName = (fill: number) => phrase(itemAt<PhraseName>(['empty', 'striped', 'solid'], fill))
export const paint = (fill: number, ink: Ink) => itemAt(['#fff', 'url(#stripes)', ink.solid], fill)

export type Point = readonly [x: number, y: number]

const rounded = (value: number) => Math.round(value * 10) / 10 + 0

/** `turns` is the share of a full circle, clockwise from the top. */
export const polar = (radius: number, turns: number): Point => [
  rounded(radius * Math.sin(turns * 2 * Math.PI)),
  rounded(-radius * Math.cos(turns * 2 * Math.PI)),
]

export const polygon = (points: Point[], fill: string) =>
  `<polygon points="${points.map((point) => point.map(rounded).join(',')).join(' ')}" fill="${fill}"/>`

export function turned([x, y]: Point, turns: number): Point {
  const [sine, cosine] = [Math.sin(turns * 2 * Math.PI), Math.cos(turns * 2 * Math.PI)]
  return [x * cosine - y * sine, x * sine + y * cosine]
}

/** Pointed shapes are drawn a little larger, and lower, to look as big and as centred as round ones. */
function cornersOf(shape: number, radius: number): Point[] {
  const ring = (radiusAt: (corner: number) => number, offset = 0, drop = 0) =>
    range(0, shape - 1).map((corner): Point => {
      const [x, y] = polar(radius * radiusAt(corner), (corner + offset) / shape)
      return [x, y + radius * drop]
    })
  if (shape === triangle) return ring(() => 1.1, 0, 0.24)
  if (shape === square) return ring(() => 1.14, 0.5)
  if (shape === star) return ring((corner) => (corner % 2 ? 0.54 : 1.1), 0, 0.08)
  if (shape !== cross) return ring(() => 1, 0, shape === pentagon ? 0.08 : 0)
  const [arm, reach] = [radius * 0.36, radius * 0.94]
  const quarter: Point[] = [
    [-arm, -reach],
    [arm, -reach],
    [arm, -arm],
  ]
  return range(0, 3).flatMap((side) => quarter.map((point) => turned(point, side / 4)))
}

export const drawShape = (shape: number, radius: number, fill: string, [x, y]: Point = [0, 0]) =>
  shape === circle
    ? `<circle cx="${x}" cy="${y}" r="${rounded(radius * 0.92)}" fill="${fill}"/>`
    : polygon(
        cornersOf(shape, radius).map(([dx, dy]) => [x + dx, y + dy]),
        fill,
      )

/** Dark with a white rim, so that it shows on a shaded tile as well as an empty one. */
export const drawDot = ([x, y]: Point, rim = '#fff') =>
  `<circle cx="${x}" cy="${y}" r="7" fill="#14213d" stroke="${rim}" stroke-width="2"/>`
