import { Circle, Path, Svg, Text, View } from '@react-pdf/renderer'
import { bellCurve } from '#core/charts/bell-curve.ts'
import { clamp } from '#core/charts/geometry.ts'
import { radar } from '#core/charts/radar.ts'
import type { Outcome } from '#core/reports/report-wording.ts'
import { muted, rule, tint } from '../report-props.ts'
import { chartWidth as width, styles } from './styles.ts'

export function BellCurve({ score, label, color }: { score: number; label: string; color: string }) {
  const height = 130
  const top = 34
  const flagWidth = 96
  const { line, area, areaBelowMark, mark, ticks } = bellCurve(score, { width, height })
  const flag = { left: clamp(mark.x - flagWidth / 2, 0, width - flagWidth), width: flagWidth }
  return (
    <View style={{ width, height: top + height + 24, alignSelf: 'center' }}>
      <Svg
        width={width + 12}
        height={top + height + 6}
        viewBox={`-6 ${-top} ${width + 12} ${top + height + 6}`}
        style={{ marginLeft: -6 }}
      >
        <Path d={area} fill={tint(color, 0.07)} />
        <Path d={areaBelowMark} fill={tint(color, 0.32)} />
        <Path d={ticks.map(({ x, y }) => `M${x} ${y}V${height}`).join('')} stroke="#ffffff" strokeWidth={1} />
        <Path d={`M0 ${height}H${width}`} stroke={rule} strokeWidth={1} />
        <Path d={line} stroke={color} strokeWidth={2} fill="none" />
        <Path d={`M${mark.x} -14V${height}`} stroke={color} strokeWidth={1.2} />
        <Circle cx={mark.x} cy={mark.y} r={4.5} fill="#ffffff" stroke={color} strokeWidth={2.2} />
      </Svg>
      <View
        style={{ position: 'absolute', top: 0, ...flag, padding: 4, borderRadius: 6, backgroundColor: color }}
      >
        <Text style={{ fontSize: 10, fontWeight: 700, color: 'white', textAlign: 'center' }}>{label}</Text>
      </View>
      {ticks.map(({ x, value }) => (
        <Text
          key={value}
          style={[
            styles.small,
            { position: 'absolute', top: top + height + 5, left: x - 20, width: 40, textAlign: 'center' },
          ]}
        >
          {value}
        </Text>
      ))}
    </View>
  )
}

export function Radar({ outcomes, color }: { outcomes: Outcome[]; color: string }) {
  const height = 216
  const labelBox = { width: 140, height: 14 }
  const { grid, shape, points } = radar(outcomes, { width, height }, 86)
  return (
    <View style={{ width, height, alignSelf: 'center', marginVertical: 4 }}>
      <Svg width={width} height={height}>
        <Path d={grid} stroke={rule} strokeWidth={0.8} fill="none" />
        <Path
          d={shape}
          fill={color}
          fillOpacity={0.22}
          stroke={color}
          strokeWidth={1.6}
          strokeLinejoin="round"
        />
        {points.map(({ id, dot }) => (
          <Circle key={id} cx={dot.x} cy={dot.y} r={2.6} fill={color} />
        ))}
      </Svg>
      {points.map(({ id, name, label: { x, y, across, down } }) => (
        <Text
          key={id}
          style={{
            position: 'absolute',
            left: x + ((across - 1) * labelBox.width) / 2,
            top: y + ((down - 1) * labelBox.height) / 2,
            width: labelBox.width,
            fontSize: 9,
            textAlign: across === 0 ? 'center' : across < 0 ? 'right' : 'left',
            ...(id === outcomes[0]?.id ? { color, fontWeight: 700 } : { color: muted }),
          }}
        >
          {name}
        </Text>
      ))}
    </View>
  )
}

export function Bar({ percent, color }: { percent: number; color: string }) {
  const shape = { height: 8, borderRadius: 4 }
  return (
    <View style={{ ...shape, flex: 1, backgroundColor: '#eef1f6' }}>
      {percent > 0 && <View style={{ ...shape, width: `${percent}%`, backgroundColor: color }} />}
    </View>
  )
}
