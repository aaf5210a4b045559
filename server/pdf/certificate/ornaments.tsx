import { Circle, Path, Rect, Svg } from '@react-pdf/renderer'
import { aroundCentre, lineThrough, shapeThrough, type Point } from '#core/charts/geometry.ts'
import { tint } from '../report-props.ts'

export const gold = '#a98434'
export const sealSize = 124

const steps = (count: number) => Array.from({ length: count + 1 }, (_, index) => index / count)

/** Two waves that cross all the way from one point to another, along a row or a column. */
function braid(from: Point, to: Point): string {
  const waves = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / 22)
  const wave = (height: number) =>
    steps(waves * 12).map((share) => {
      const offset = height * Math.sin(share * waves * 2 * Math.PI)
      return from.y === to.y
        ? { x: from.x + (to.x - from.x) * share, y: from.y + offset }
        : { x: from.x + offset, y: from.y + (to.y - from.y) * share }
    })
  return [4.5, -4.5].map((height) => lineThrough(wave(height))).join('')
}

/** It keeps clear of the paper's edge, which a home printer cannot reach and a frame covers. */
export function Border({ width, height, color }: { width: number; height: number; color: string }) {
  const inset = (by: number) => ({ x: by, y: by, width: width - 2 * by, height: height - 2 * by })
  const middle = 33
  const corners = [
    { x: middle, y: middle },
    { x: width - middle, y: middle },
    { x: width - middle, y: height - middle },
    { x: middle, y: height - middle },
  ]
  return (
    <Svg fixed width={width} height={height} style={{ position: 'absolute', top: 0, left: 0 }}>
      <Rect {...inset(middle)} fill="#fffdf8" stroke={color} strokeWidth={18} />
      <Path
        d={corners.map((corner, index) => braid(corners.at(index - 1) ?? corner, corner)).join('')}
        fill="none"
        stroke={tint(color, 0.5)}
        strokeWidth={0.6}
      />
      <Rect {...inset(48)} fill="none" stroke={gold} strokeWidth={1.2} />
      <Rect {...inset(52)} fill="none" stroke={gold} strokeWidth={0.4} />
      {corners.map(({ x, y }, index) => (
        <Path
          key={index}
          d={`M${x} ${y - 7}l7 7l-7 7l-7 -7Z`}
          fill={tint(gold, 0.7)}
          stroke={color}
          strokeWidth={2}
        />
      ))}
    </Svg>
  )
}

export function Seal({ color }: { color: string }) {
  const centre = { x: sealSize / 2, y: sealSize / 2 }
  const ring = (radius: number, depth: number, lobes: number) =>
    shapeThrough(
      steps(lobes * 10).map((turn) =>
        aroundCentre(centre, radius + depth * Math.sin(turn * lobes * 2 * Math.PI), turn),
      ),
    )
  return (
    <Svg width={sealSize} height={sealSize} style={{ position: 'absolute', top: 0, left: 0 }}>
      <Path d={ring(59.5, 1.8, 36)} fill={gold} />
      <Path d={ring(52, 3, 18) + ring(52, -3, 18)} fill="none" stroke={tint(gold, 0.35)} strokeWidth={0.6} />
      <Circle cx={centre.x} cy={centre.y} r={46} fill={color} stroke="#fffdf8" strokeWidth={1.4} />
    </Svg>
  )
}
