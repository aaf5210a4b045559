import { Text, View } from '@react-pdf/renderer'
import type { Report } from '#core/api/report-routes.ts'
import { rule, type Tools } from '../report-props.ts'
import { styles } from './styles.ts'

export function SmallPrint({ report, tools: { t } }: { report: Report; tools: Tools }) {
  return (
    <View wrap={false} style={{ marginVertical: 12, paddingLeft: 10, borderLeft: `2pt solid ${rule}` }}>
      {report.is_self_reported && <Text style={styles.small}>{t('reports.selfReportedText')}</Text>}
      <Text style={styles.small}>{report.disclaimer}</Text>
    </View>
  )
}
