import { Text, View } from '@react-pdf/renderer'
import type { KeyedReport } from '#core/api/report-routes.ts'
import { scaleOf } from '#core/charts/scale.ts'
import { bandRange, paragraphsOf, readingNotes } from '#core/reports/report-wording.ts'
import { muted, rule, tint, type Tools } from '../report-props.ts'
import { Bar, BellCurve } from './charts.tsx'
import { SmallPrint } from './small-print.tsx'
import { styles } from './styles.ts'

interface Props {
  report: KeyedReport
  tools: Tools
}

function Standing({ report, tools: { t, words, primary } }: Props) {
  const { score } = report
  const { min, max, percent } = scaleOf(report.bands, score)
  return (
    <View wrap={false}>
      <Text style={styles.heading}>{t('reports.curveTitle')}</Text>
      {report.is_iq_scale ? (
        <BellCurve score={score} label={`${t('reports.you')} · ${score}`} color={primary} />
      ) : (
        <View style={[styles.row, { gap: 8, marginBottom: 8 }]}>
          <Text style={styles.small}>{min}</Text>
          <Bar percent={percent} color={primary} />
          <Text style={styles.small}>{max}</Text>
        </View>
      )}
      <Text style={[styles.body, { color: muted }]}>
        {report.is_iq_scale ? words.curveText(report) : t('reports.scaleText', { score, min, max })}
      </Text>
    </View>
  )
}

function Bands({ report, tools: { t, primary } }: Props) {
  return (
    <View wrap={report.bands.length > 15}>
      <Text style={styles.heading}>{t('reports.bandsTitle')}</Text>
      {report.bands
        .toSorted((a, b) => b.min - a.min)
        .map((band) => {
          const isOwn = band.id === report.band.id
          const look = isOwn
            ? { borderRadius: 6, backgroundColor: primary, color: 'white', fontWeight: 700 }
            : { borderBottom: `0.5pt solid ${rule}` }
          return (
            <View
              key={band.id}
              wrap={false}
              style={[styles.row, { paddingVertical: 7, paddingHorizontal: 12 }, look]}
            >
              <Text style={{ width: 90 }}>{bandRange(band)}</Text>
              <Text style={{ flex: 1 }}>{band.label}</Text>
              {isOwn && <Text>{`${t('reports.you')} · ${report.score}`}</Text>}
            </View>
          )
        })}
    </View>
  )
}

export function KeyedResult({ report, tools }: Props) {
  const { t, primary } = tools
  return (
    <>
      <Standing report={report} tools={tools} />
      <Text style={styles.heading} minPresenceAhead={48}>
        {t('reports.meaningTitle')}
      </Text>
      {paragraphsOf(report.band.recommendation).map((paragraph, index) => (
        <Text key={index} style={styles.body}>
          {paragraph}
        </Text>
      ))}
      <Bands report={report} tools={tools} />
      {report.is_iq_scale && (
        <View wrap={false}>
          <Text style={styles.heading}>{t('reports.readingTitle')}</Text>
          {readingNotes.map((note) => (
            <View
              key={note}
              style={{ marginBottom: 8, padding: 12, borderRadius: 8, backgroundColor: tint(primary, 0.07) }}
            >
              <Text style={[styles.bold, { color: primary }]}>{t(`reports.${note}`)}</Text>
              <Text style={[styles.body, { marginBottom: 0 }]}>{t(`reports.${note}Text`)}</Text>
            </View>
          ))}
        </View>
      )}
      <SmallPrint report={report} tools={tools} />
    </>
  )
}
