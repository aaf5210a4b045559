import type { ReactNode } from 'react'
import { Area, CartesianGrid, ComposedChart, Line, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts'
import { styled } from 'styled-components'
import { colours, Row } from './look.ts'

const Figure = styled.figure`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  font-size: 12px;
  *:focus:not(:focus-visible) {
    outline: none;
  }
  figcaption {
    gap: 2px 16px;
  }
  figcaption i {
    display: inline-block;
    width: 16px;
    margin-right: 6px;
    vertical-align: middle;
  }
  [data-tip] {
    display: grid;
    gap: 2px;
    padding: 8px 10px;
    border: 1px solid var(--card-border-color);
    border-radius: 6px;
    background: var(--card-bg-color);
    box-shadow: 0 4px 12px var(--card-shadow-umbra-color);
  }
`

export interface Point {
  label: string
  value: number | null
  /** Drawn dashed, to compare with. */
  other?: number | null
  band?: [number, number] | null
  /** Only the last can be. The line to it is dotted, so that half a day does not look like a fall. */
  isUnfinished?: boolean
  tip: ReactNode
}

interface LineChartProps {
  title: string
  points: Point[]
  tickOf: (value: number) => string
  otherTitle?: string
  bandTitle?: string
  /** A level to be crossed, such as breaking even. */
  mark?: { value: number; title: string }
  /** By default it starts at nothing and fits the points. */
  ticks?: number[]
  isWhole?: boolean
  height?: number
}

const axis = { axisLine: false, tickLine: false, tick: { fill: colours.muted } }
const still = { isAnimationActive: false, type: 'linear' } as const

export function LineChart(props: LineChartProps) {
  const { title, points, tickOf, otherTitle, bandTitle, mark, ticks, isWhole, height = 260 } = props
  const finished = points.length - (points.at(-1)?.isUnfinished ? 1 : 0)
  const data = points.map(({ value, other, band }, index) => ({
    other,
    band,
    value: index < finished ? value : null,
    tail: finished < points.length && index >= finished - 1 ? value : null,
  }))
  const isAlone = (index: number) =>
    [index - 1, index + 1].every((at) => (points[at]?.value ?? null) === null)
  const dot = ({ cx, cy, index }: { cx?: number; cy?: number; index: number }) =>
    cy != null && (points.length <= 16 || isAlone(index)) ? (
      <circle key={index} cx={cx} cy={cy} r={3} fill={colours.main} />
    ) : null
  const key = (text: string | undefined, borderTop: string, opacity = 1) =>
    text && (
      <small>
        <i style={{ borderTop, opacity }} />
        {text}
      </small>
    )

  return (
    <Figure>
      <ComposedChart
        responsive
        aria-label={title}
        data={data}
        style={{ width: '100%', height }}
        margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      >
        <CartesianGrid vertical={false} stroke={colours.line} />
        <XAxis
          {...axis}
          tickFormatter={(index: number) => points[index]?.label ?? ''}
          minTickGap={32}
          tickMargin={8}
          interval="equidistantPreserveStart"
          padding={{ left: 12, right: 12 }}
        />
        <YAxis
          {...axis}
          width="auto"
          niceTicks="snap125"
          tickFormatter={tickOf}
          allowDecimals={!isWhole}
          {...(ticks && {
            ticks,
            domain: [ticks[0] ?? 0, ticks.at(-1) ?? 1],
            allowDataOverflow: Boolean(bandTitle),
          })}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: colours.quiet }}
          content={({ activeIndex, active }) =>
            active && <div data-tip="">{points[Number(activeIndex)]?.tip}</div>
          }
        />
        <Area
          {...still}
          dataKey={bandTitle ? 'band' : 'value'}
          stroke="none"
          fill={colours.main}
          fillOpacity={bandTitle ? 0.16 : 0.08}
          activeDot={false}
        />
        {mark && (
          <ReferenceLine
            y={mark.value}
            stroke={colours.muted}
            strokeDasharray="2 3"
            ifOverflow="extendDomain"
          />
        )}
        {otherTitle && (
          <Line
            {...still}
            dataKey="other"
            stroke={colours.quiet}
            strokeWidth={1.5}
            strokeDasharray="4 4"
            dot={false}
            activeDot={false}
          />
        )}
        <Line
          {...still}
          dataKey="tail"
          stroke={colours.main}
          strokeWidth={2}
          strokeDasharray="1 4"
          strokeLinecap="round"
          dot={dot}
        />
        <Line {...still} dataKey="value" stroke={colours.main} strokeWidth={2} dot={dot} />
      </ComposedChart>
      <Row as="figcaption">
        {key(title, `2px solid ${colours.main}`)}
        {key(otherTitle, `2px dashed ${colours.quiet}`)}
        {key(bandTitle, `10px solid ${colours.main}`, 0.2)}
        {key(mark?.title, `2px dotted ${colours.muted}`)}
      </Row>
    </Figure>
  )
}
