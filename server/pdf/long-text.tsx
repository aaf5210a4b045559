import { Link, StyleSheet, Text } from '@react-pdf/renderer'
import type { Copy, LongText } from '#core/model/copy.ts'

const body = { fontSize: 10.5, lineHeight: 1.55 }
const item = { ...body, marginBottom: 4, marginLeft: 24, textIndent: -14 }

const styles = StyleSheet.create({
  normal: { ...body, marginBottom: 8 },
  h2: { fontSize: 13.5, lineHeight: 1.3, fontWeight: 700, marginTop: 14, marginBottom: 6 },
  h3: { fontSize: 11.5, lineHeight: 1.3, fontWeight: 700, marginTop: 8, marginBottom: 4 },
  bullet: item,
  number: item,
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
    const listStart = text.findLastIndex((each, at) => at < index && each.style !== 'number')
    const marker = style === 'bullet' ? '•' : style === 'number' ? `${index - listStart}.` : undefined
    const isHeading = style === 'h2' || style === 'h3'
    return (
      <Text key={index} style={styles[style]} minPresenceAhead={isHeading ? 48 : 0}>
        {marker && <Text style={{ color: accent, fontWeight: 700 }}>{`${marker}\u2002`}</Text>}
        {spansOf(spans, accent)}
      </Text>
    )
  })
}
