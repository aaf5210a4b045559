import type { ReactNode } from 'react'
import type { SketchPart } from '#schemas/steps/define-step.ts'

const ink = 'var(--card-muted-fg-color)'
const faint = 'var(--card-border-color)'
const accent = 'var(--card-focus-ring-color)'

const box = (x: number, width: number, height: number, stroke = ink, y = 0) => (
  <rect x={x} y={y} width={width} height={height} rx={2} fill="none" stroke={stroke} strokeOpacity={0.7} />
)
const block = (x: number, y: number, width: number, height: number, fill = faint) => (
  <rect x={x} y={y} width={width} height={height} rx={Math.min(2, height / 2)} fill={fill} />
)

/** Each is drawn 40 wide, from the top left. */
const parts: Record<SketchPart, [height: number, drawing: ReactNode]> = {
  answer: [8, box(0, 40, 8)],
  chosen: [
    8,
    <>
      {box(0, 40, 8, accent)}
      {block(3, 3, 18, 2, accent)}
    </>,
  ],
  tick: [
    8,
    <>
      {box(0, 40, 8)}
      {block(33, 2, 4, 4, accent)}
    </>,
  ],
  tiles: [
    14,
    <>
      {block(0, 0, 19, 14)}
      {block(21, 0, 19, 14)}
      <path d="m3 11 4-6 3 4 2-2 4 4zm21 0 4-6 3 4 2-2 4 4z" fill={accent} />
    </>,
  ],
  pair: [
    10,
    <>
      {box(0, 19, 10)}
      {box(21, 19, 10, accent)}
    </>,
  ],
  picture: [
    22,
    <>
      {block(0, 0, 40, 22)}
      <path d="m7 18 9-12 7 8 4-4 7 8z" fill={accent} />
    </>,
  ],
  text: [
    7,
    <>
      {block(0, 0, 40, 2)}
      {block(0, 4, 30, 2)}
    </>,
  ],
  point: [
    6,
    <>
      {block(0, 0, 5, 5, accent)}
      {block(8, 1.5, 30, 2)}
    </>,
  ],
  bar: [
    5,
    <>
      {block(0, 1, 40, 3)}
      {block(0, 1, 26, 3, accent)}
    </>,
  ],
  ring: [
    20,
    <circle
      key="ring"
      cx={20}
      cy={10}
      r={8}
      fill="none"
      stroke={accent}
      strokeWidth={3}
      strokeDasharray="38 50"
    />,
  ],
  card: [
    12,
    <>
      {box(0, 40, 12)}
      {block(3, 3, 14, 2, accent)}
      {block(3, 7, 30, 2)}
    </>,
  ],
  chart: [
    22,
    <path key="chart" d="M0 21c14 0 18-17 40-19v19z" fill={accent} fillOpacity={0.25} stroke={accent} />,
  ],
}

const gap = 3

/** A little drawing of a phone that shows a type of step. */
export function StepSketch({ sketch, hasButton }: { sketch: SketchPart[]; hasButton: boolean }) {
  const topOf = (index: number) =>
    sketch.slice(0, index).reduce((top, part) => top + parts[part][0] + gap, 18)
  return (
    <svg aria-hidden width={52} height={72} viewBox="0 0 52 72" style={{ flex: 'none' }}>
      <rect x={0.5} y={0.5} width={51} height={71} rx={7} fill="var(--card-bg-color)" stroke={faint} />
      {block(10, 8, 32, 4, ink)}
      {sketch.map((part, index) => (
        <g key={index} transform={`translate(6 ${topOf(index)})`}>
          {parts[part][1]}
        </g>
      ))}
      {hasButton && block(6, 59, 40, 7, accent)}
    </svg>
  )
}
