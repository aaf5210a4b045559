import { Text, View } from '@react-pdf/renderer'
import { Fragment } from 'react'
import { accents } from '#core/accents.ts'
import type { RankedReport } from '#core/api/report-routes.ts'
import { suitsRadar } from '#core/charts/radar.ts'
import { outcomeGroups, paragraphsOf, placeOf, type Outcome } from '#core/reports/report-wording.ts'
import { muted, tint, type Tools } from '../report-props.ts'
import { Bar, Radar } from './charts.tsx'
import { SmallPrint } from './small-print.tsx'
import { styles } from './styles.ts'

interface Props {
  report: RankedReport
  tools: Tools
}

/** Up to this many characters an outcome stays on one page. A longer one might not fit on any. */
const shortOutcome = 1200

const colorOf = (outcome: Outcome, { primary }: Tools) => (outcome.color ? accents[outcome.color] : primary)

function OutcomeSection({ outcome, heading, report, tools }: Props & { outcome: Outcome; heading?: string }) {
  const color = colorOf(outcome, tools)
  const advice = tools.words.advice(outcome)
  const length = [outcome.description, ...advice.flatMap(({ points }) => points)].join('').length
  return (
    <View wrap={length > shortOutcome}>
      {heading && <Text style={[styles.heading, { marginTop: 0, marginBottom: 7 }]}>{heading}</Text>}
      <View style={[styles.row, { gap: 10, paddingBottom: 4 }]} minPresenceAhead={48}>
        <View
          style={{
            width: 26,
            height: 26,
            borderRadius: 13,
            justifyContent: 'center',
            backgroundColor: color,
          }}
        >
          <Text style={[styles.bold, { color: 'white', textAlign: 'center' }]}>
            {placeOf(outcome, report)}
          </Text>
        </View>
        <View style={{ flex: 1 }}>
          <Text style={[styles.bold, { fontSize: 13 }]}>{outcome.name}</Text>
          <Text style={styles.small}>{outcome.tagline}</Text>
        </View>
        <Text style={[styles.bold, { fontSize: 13, color }]}>{tools.words.percent(outcome.percent)}</Text>
      </View>
      {paragraphsOf(outcome.description).map((paragraph, index) => (
        <Text key={index} style={{ fontSize: 9.5, lineHeight: 1.4, marginBottom: 5 }}>
          {paragraph}
        </Text>
      ))}
      <View style={{ flexDirection: length > shortOutcome ? 'column' : 'row', gap: 6, marginBottom: 11 }}>
        {advice.map(({ kind, title, points }) => (
          <View
            key={kind}
            style={{
              ...(length <= shortOutcome && { flex: kind === 'whatToTry' ? 1.35 : 1 }),
              paddingVertical: 6,
              paddingHorizontal: 8,
              borderRadius: 6,
              backgroundColor: tint(color, 0.07),
            }}
          >
            <Text style={[styles.bold, { fontSize: 9, color }]}>{title}</Text>
            {points.map((point, index) => (
              <Text
                key={index}
                style={{
                  fontSize: 8.5,
                  lineHeight: 1.28,
                  marginTop: 2.5,
                  paddingTop: 1.5,
                  borderTop: `0.5pt solid ${tint(color, 0.2)}`,
                }}
              >
                {point}
              </Text>
            ))}
          </View>
        ))}
      </View>
    </View>
  )
}

/** Under a radar they take two columns, so that the whole profile fits the first page. */
function RankedBars({ report, tools, isCompact }: Props & { isCompact: boolean }) {
  const bars = report.outcomes.map((outcome) => (
    <View key={outcome.id} wrap={false} style={[styles.row, { gap: 5, paddingVertical: 3, fontSize: 9.5 }]}>
      <Text style={{ width: 14, color: muted }}>{placeOf(outcome, report)}</Text>
      <Text style={{ width: isCompact ? 104 : 190 }}>{outcome.name}</Text>
      <Bar percent={outcome.percent} color={colorOf(outcome, tools)} />
      <Text style={[styles.bold, { width: 32, textAlign: 'right' }]}>
        {tools.words.percent(outcome.percent)}
      </Text>
    </View>
  ))
  if (!isCompact) return bars
  const half = Math.ceil(bars.length / 2)
  return (
    <View wrap={false} style={{ flexDirection: 'row', gap: 22, marginTop: 6 }}>
      <View style={{ flex: 1 }}>{bars.slice(0, half)}</View>
      <View style={{ flex: 1 }}>{bars.slice(half)}</View>
    </View>
  )
}

export function RankedResult({ report, tools }: Props) {
  const { t, primary } = tools
  const hasRadar = suitsRadar(report.outcomes)
  return (
    <>
      <Text style={[styles.heading, { marginTop: 16, marginBottom: 2 }]}>{t('reports.profileTitle')}</Text>
      <Text style={[styles.small, { marginBottom: 4 }]}>{t('reports.profileText')}</Text>
      {hasRadar && <Radar outcomes={report.outcomes} color={primary} />}
      <RankedBars report={report} tools={tools} isCompact={hasRadar} />
      <SmallPrint report={report} tools={tools} />
      {outcomeGroups(report).map(({ title, outcomes }) => (
        <Fragment key={title}>
          {outcomes.map((outcome, index) => (
            <OutcomeSection
              key={outcome.id}
              outcome={outcome}
              heading={index === 0 ? t(`reports.${title}`) : undefined}
              report={report}
              tools={tools}
            />
          ))}
        </Fragment>
      ))}
    </>
  )
}
