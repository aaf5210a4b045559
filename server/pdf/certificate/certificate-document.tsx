import { Document, Page, Text, View } from '@react-pdf/renderer'
import type { KeyedReport } from '#core/api/report-routes.ts'
import { fontFamilies, serifFamilies } from '../fonts.ts'
import { Logo } from '../logo.tsx'
import { muted, toolsFor, type ReportProps } from '../report-props.ts'
import { widthOf } from '../typesetting.ts'
import { fitText } from './fit-text.ts'
import { Border, gold, Seal, sealSize } from './ornaments.tsx'

const papers = { A4: { width: 841.89, height: 595.28 }, LETTER: { width: 792, height: 612 } }
const lineHeight = 1.35
const textWidth = 600

interface FittedProps {
  text: string
  fonts: string[]
  largest: number
  /** One line at the largest size, unless given. */
  height?: number
  width?: number
  color?: string
}

/** Every text on the certificate has a box of its own and shrinks to fit it, so there is never a second page. */
function Fitted({
  text,
  fonts,
  largest,
  height = largest * lineHeight,
  width = textWidth,
  color,
}: FittedProps) {
  const box = { width, height, largest, lineHeight }
  const { size, lines } = fitText(text.replace(/\s+/g, ' '), box, (part) => widthOf(part, fonts))
  // The renderer drops a line that is as tall as its box, by a rounding error.
  return (
    <View style={{ width, height: height + 1, justifyContent: 'center', ...(color && { color }) }}>
      {lines.map((line, index) => (
        // The negative margins leave room for kerning, which would otherwise make the renderer wrap a full line.
        <Text
          key={index}
          style={{
            marginHorizontal: -30,
            fontFamily: fonts,
            fontSize: size,
            lineHeight,
            textAlign: 'center',
          }}
        >
          {line}
        </Text>
      ))}
    </View>
  )
}

export function CertificateDocument(props: ReportProps<KeyedReport>) {
  const { letterhead, report, holder, timeZone } = props
  const { language, name, seller } = letterhead
  const { t, words, primary } = toolsFor(props)
  const paper = papers[letterhead.paper]
  const serif = serifFamilies(language)
  const sans = fontFamilies(language)
  const selfReported = report.is_self_reported ? `${t('reports.selfReported')} · ` : ''

  const signed = (value: string, caption: string) => (
    <View>
      <Fitted text={value} fonts={serif} largest={15} height={26} width={180} />
      <View style={{ marginBottom: 5, borderTop: `0.6pt solid ${gold}` }} />
      <Fitted text={caption} fonts={sans} largest={9} width={180} color={muted} />
    </View>
  )

  return (
    <Document
      title={`${t('reports.certificate')} · ${report.test_name}`}
      author={seller}
      creator={name}
      producer={name}
      language={language}
    >
      <Page size={paper} style={{ fontFamily: sans, color: letterhead.colors.text }}>
        <Border {...paper} color={primary} />
        <View
          wrap={false}
          style={{
            height: paper.height - 1,
            paddingTop: 72,
            paddingBottom: 62,
            alignItems: 'center',
            justifyContent: 'space-between',
          }}
        >
          <Logo letterhead={letterhead} height={28} />
          <View>
            <Fitted text={t('reports.certificate')} fonts={serif} largest={46} color={primary} />
            <Fitted
              text={t('reports.certificateOf').toLocaleUpperCase(language)}
              fonts={serif}
              largest={12}
              color={gold}
            />
          </View>
          <View style={{ alignItems: 'center' }}>
            <Fitted text={t('reports.awardedTo')} fonts={sans} largest={11} color={muted} />
            <Fitted text={holder} fonts={serif} largest={40} height={66} />
            <View style={{ width: 420, marginBottom: 6, borderTop: `0.6pt solid ${gold}` }} />
            <Fitted
              text={t('reports.awardedFor', { test: report.test_name, score: report.score })}
              fonts={serif}
              largest={13}
              height={22}
            />
            <Fitted text={selfReported + report.band.label} fonts={serif} largest={13} color={primary} />
          </View>
          <View style={{ flexDirection: 'row', alignItems: 'center', gap: 44 }}>
            {signed(words.date(report.taken_at, timeZone), t('reports.dateTaken'))}
            <View
              style={{ width: sealSize, height: sealSize, alignItems: 'center', justifyContent: 'center' }}
            >
              <Seal color={primary} />
              <Fitted text={report.score_label} fonts={serif} largest={12} width={56} color="white" />
              <View style={{ marginTop: -5 }}>
                <Fitted text={String(report.score)} fonts={serif} largest={36} width={70} color="white" />
              </View>
            </View>
            {signed(name, t('reports.issuer'))}
          </View>
          <View>
            <Fitted text={report.disclaimer} fonts={sans} largest={7.5} height={22} color={muted} />
            <Fitted
              text={t('reports.certificateNumber', { number: report.id })}
              fonts={sans}
              largest={7}
              color={muted}
            />
          </View>
        </View>
      </Page>
    </Document>
  )
}
