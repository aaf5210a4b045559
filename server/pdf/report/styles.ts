import { StyleSheet } from '@react-pdf/renderer'
import { muted } from '../report-props.ts'

/** What an A4 page leaves between its margins. A letter page is wider, and charts are centred on it. */
export const chartWidth = 475

export const styles = StyleSheet.create({
  heading: { fontSize: 15, lineHeight: 1.3, fontWeight: 700, marginTop: 22, marginBottom: 8 },
  body: { fontSize: 10.5, lineHeight: 1.55, marginBottom: 6 },
  small: { fontSize: 9, lineHeight: 1.5, color: muted },
  row: { flexDirection: 'row', alignItems: 'center' },
  bold: { fontWeight: 700 },
})
