import { Text, View } from '@react-pdf/renderer'
import { BrandedDocument } from '../branded-document.tsx'
import { tint, toolsFor, type ReportProps, type Tools } from '../report-props.ts'
import { KeyedResult } from './keyed-result.tsx'
import { RankedResult } from './ranked-result.tsx'
import { styles } from './styles.ts'

function Opening({ report, holder, timeZone, tools }: ReportProps & { tools: Tools }) {
  const { t, words, primary } = tools
  const { label, headline, subline, note } = words.opening(report)
  const isScore = report.type === 'iq'
  return (
    <View style={{ marginTop: -12, padding: 20, borderRadius: 14, backgroundColor: primary, color: 'white' }}>
      <View style={[styles.row, { gap: 12, fontSize: 9.5 }]}>
        <Text style={[styles.bold, { flex: 1 }]}>{report.test_name}</Text>
        {report.is_self_reported && (
          <Text
            style={[
              styles.bold,
              { paddingHorizontal: 7, borderRadius: 4, backgroundColor: 'white', color: primary },
            ]}
          >
            {t('reports.selfReported')}
          </Text>
        )}
        <Text>{words.date(report.taken_at, timeZone)}</Text>
      </View>
      {holder !== '' && <Text style={{ fontSize: 9.5 }}>{t('reports.preparedFor', { name: holder })}</Text>}
      <Text style={{ marginTop: isScore ? 20 : 12 }}>{label}</Text>
      <Text style={[styles.bold, { fontSize: isScore ? 60 : 28, lineHeight: 1.36 }]}>{headline}</Text>
      {subline !== '' && (
        <Text style={isScore ? [styles.bold, { fontSize: 17 }] : { fontSize: 12 }}>{subline}</Text>
      )}
      {note !== '' && <Text style={{ fontSize: 10, marginTop: 3 }}>{note}</Text>}
    </View>
  )
}

export function ReportDocument(props: ReportProps) {
  const { letterhead, report } = props
  const tools = toolsFor(props)
  const facts = tools.words.facts(report)
  return (
    <BrandedDocument letterhead={letterhead} title={report.test_name}>
      <Opening {...props} tools={tools} />
      {facts.length > 0 && (
        <View style={{ flexDirection: 'row', gap: 8, marginTop: 8 }}>
          {facts.map(({ label, value }) => (
            <View
              key={label}
              style={{ flex: 1, padding: 12, borderRadius: 10, backgroundColor: tint(tools.primary, 0.07) }}
            >
              <Text style={styles.small}>{label}</Text>
              <Text style={[styles.bold, { fontSize: 16 }]}>{value}</Text>
            </View>
          ))}
        </View>
      )}
      {report.type === 'iq' ? (
        <KeyedResult report={report} tools={tools} />
      ) : (
        <RankedResult report={report} tools={tools} />
      )}
    </BrandedDocument>
  )
}
