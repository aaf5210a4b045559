import { Link, StyleSheet, Text, View } from '@react-pdf/renderer'
import { plainText, type Copy, type LongText } from '#core/model/copy.ts'

const body = { fontSize: 10.5, lineHeight: 1.55 }
/** A list item up to this many characters stays on one page, so that its marker is never left behind. */
const shortItem = 600

const styles = StyleSheet.create({
  normal: { ...body, marginBottom: 8 },
  h2: { fontSize: 13.5, lineHeight: 1.3, fontWeight: 700, marginTop: 14, marginBottom: 6 },
  h3: { fontSize: 11.5, lineHeight: 1.3, fontWeight: 700, marginTop: 8, marginBottom: 4 },
  item: { flexDirection: 'row', marginBottom: 5 },
  marker: { ...body, width: 26, paddingRight: 7, textAlign: 'right', fontWeight: 700 },
})

const spansOf = (copy: Copy, accent: string) =>
  copy.map(({ text, bold, accent: isAccent, href }, index) => {
    const style = { ...(bold && { fontWeight: 700 }), ...((isAccent || href) && { color: accent }) }
    return href ? (
      <Link key={index} src={href} style={style}>
        {text}
      </Link>
    ) : (
      <Text key={index} style={style}>
        {text}
      </Text>
    )
  })

export function PdfLongText({ text, accent }: { text: LongText; accent: string }) {
  return text.map(({ style, spans }, index) => {
    if (style !== 'bullet' && style !== 'number') {
      return (
        <Text key={index} style={styles[style]} minPresenceAhead={style === 'normal' ? 0 : 48}>
          {spansOf(spans, accent)}
        </Text>
      )
    }
    const beforeList = text.slice(0, index).findLastIndex((each) => each.style !== 'number')
    return (
      <View key={index} style={styles.item} wrap={plainText(spans).length > shortItem}>
        <Text style={[styles.marker, { color: accent }]}>
          {style === 'bullet' ? '•' : `${index - beforeList}.`}
        </Text>
        <Text style={[body, { flex: 1 }]}>{spansOf(spans, accent)}</Text>
      </View>
    )
  })
}
