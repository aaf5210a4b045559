import { aroundCentre, shapeThrough } from './geometry.ts'

interface Axis {
  id: string
  name: string
  percent: number
}

const rings = [0.25, 0.5, 0.75, 1]
/** A zero stays off the centre, so that the shape keeps a corner on every axis. */
const hub = 0.08

/** Fewer axes make no shape, and more, or longer names, leave their labels no room. */
export const suitsRadar = (axes: Axis[]): boolean =>
  axes.length >= 3 &&
  axes.length <= 12 &&
  axes.some(({ percent }) => percent > 0) &&
  axes.every(({ name }) => name.length <= 24)

/**
 * Centred in a box. The axes go by id and not by rank, so that two people's shapes can be compared.
 * A label lies beyond its point, on the side that `across` and `down` give: -1, 0 (centred) or 1.
 */
export function radar(axes: Axis[], box: { width: number; height: number }, radius: number) {
  const centre = { x: box.width / 2, y: box.height / 2 }
  const ordered = axes.toSorted((a, b) => (a.id < b.id ? -1 : 1))
  const at = (index: number, share: number) => aroundCentre(centre, radius * share, index / axes.length)
  const sideOf = (offset: number, slack: number) =>
    Math.abs(offset) < slack * radius ? 0 : Math.sign(offset)

  const points = ordered.map(({ id, name, percent }, index) => {
    const label = at(index, 1.08)
    return {
      id,
      name,
      dot: at(index, hub + ((1 - hub) * percent) / 100),
      label: { ...label, across: sideOf(label.x - centre.x, 0.1), down: sideOf(label.y - centre.y, 1) },
    }
  })
  return {
    points,
    shape: shapeThrough(points.map(({ dot }) => dot)),
    grid: [
      ...rings.map((ring) => shapeThrough(ordered.map((_, index) => at(index, hub + (1 - hub) * ring)))),
      ...ordered.map((_, index) => shapeThrough([centre, at(index, 1)])),
    ].join(''),
  }
}
