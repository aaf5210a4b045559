import { Link, StyleSheet, Text, View } from '@react-pdf/renderer'
import type { AgreementRecord } from '#core/api/customer-routes.ts'
import type { LegalText } from '#core/model/site.ts'
import { BrandedDocument } from './branded-document.tsx'
import type { Letterhead } from './letterhead.ts'
import { PdfLongText } from './long-text.tsx'

const muted = '#545f70'

const styles = StyleSheet.create({
  title: { fontSize: 20, lineHeight: 1.25, fontWeight: 700, marginBottom: 6 },
  note: { fontSize: 9.5, lineHeight: 1.4, color: muted, marginBottom: 6 },
  heading: { fontSize: 12.5, lineHeight: 1.3, fontWeight: 700, marginTop: 14, marginBottom: 5 },
  row: { flexDirection: 'row', paddingVertical: 3.5, borderTop: '0.5pt solid #d5dbe4' },
  label: { width: 142, paddingRight: 8, fontSize: 9, lineHeight: 1.45, color: muted },
  value: { flex: 1, fontSize: 9, lineHeight: 1.45 },
})

interface AgreementDocumentProps {
  letterhead: Letterhead
  record: AgreementRecord
  note: string
  /** Filled in. A `file` is a whole address. */
  legalTexts: LegalText[]
}

export function AgreementDocument({ letterhead, record, note, legalTexts }: AgreementDocumentProps) {
  return (
    <BrandedDocument letterhead={letterhead} title={record.title}>
      <Text style={styles.title}>{record.title}</Text>
      <Text style={styles.note}>{note}</Text>
      {record.sections.flatMap(({ heading, rows }) =>
        rows.map(({ label, value }, index) => (
          <View key={`${heading} ${index}`} wrap={false}>
            {index === 0 && <Text style={styles.heading}>{heading}</Text>}
            <View style={styles.row}>
              <Text style={styles.label}>{label}</Text>
              <Text style={styles.value}>{value}</Text>
            </View>
          </View>
        )),
      )}
      {legalTexts.flatMap(({ title, body, file }, index) => [
        <Text key={`title ${index}`} break style={styles.title}>
          {title}
        </Text>,
        <Text key={`note ${index}`} style={styles.note}>
          As published when the order was placed.
        </Text>,
        file ? (
          <Link key={index} src={file} style={styles.note}>
            {file}
          </Link>
        ) : (
          <PdfLongText key={index} text={body} accent={letterhead.colors.primary} />
        ),
      ])}
    </BrandedDocument>
  )
}
