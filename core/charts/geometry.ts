export interface Point {
  x: number
  y: number
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most)

/** An SVG path of straight lines, which a browser and the PDF renderer draw alike. */
export const lineThrough = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`

export const shapeThrough = (points: Point[]): string => `${lineThrough(points)}Z`

/** `turn` runs from 0 to 1, clockwise from the top. */
export const aroundCentre = (centre: Point, radius: number, turn: number): Point => ({
  x: centre.x + radius * Math.sin(turn * 2 * Math.PI),
  y: centre.y - radius * Math.cos(turn * 2 * Math.PI),
})
