import { Document, Page, StyleSheet, Text, View } from '@react-pdf/renderer'
import type { ReactNode } from 'react'
import { fontFamilies } from './fonts.ts'
import type { Letterhead } from './letterhead.ts'
import { Logo } from './logo.tsx'

const margin = 60

const styles = StyleSheet.create({
  page: { paddingTop: 100, paddingBottom: 76, paddingHorizontal: margin, fontSize: 10.5 },
  band: { position: 'absolute', top: 0, left: 0, right: 0, height: 6 },
  header: {
    position: 'absolute',
    top: 38,
    left: margin,
    right: margin,
    flexDirection: 'row',
    alignItems: 'center',
    justifyContent: 'space-between',
  },
  footer: {
    position: 'absolute',
    bottom: 32,
    left: margin,
    right: margin,
    flexDirection: 'row',
    paddingTop: 8,
    borderTop: '0.5pt solid #d5dbe4',
  },
  small: { fontSize: 8.5, color: '#545f70' },
})

interface BrandedDocumentProps {
  letterhead: Letterhead
  title: string
  children: ReactNode
}

/** Flowing pages, each with the logo above and the seller and page number below. */
export function BrandedDocument({ letterhead, title, children }: BrandedDocumentProps) {
  const { name, colors, language } = letterhead
  return (
    <Document title={title} author={letterhead.seller} creator={name} producer={name} language={language}>
      <Page
        size={letterhead.paper}
        style={[styles.page, { fontFamily: fontFamilies(language), color: colors.text }]}
      >
        <View fixed style={[styles.band, { backgroundColor: colors.primary }]} />
        <View fixed style={styles.header}>
          <Logo letterhead={letterhead} height={26} />
          <Text style={styles.small}>{letterhead.supportEmail}</Text>
        </View>
        {children}
        <View fixed style={styles.footer}>
          <Text style={[styles.small, { flex: 1 }]}>{`${letterhead.seller} · ${title}`}</Text>
          <Text
            style={[styles.small, { width: 60, textAlign: 'right' }]}
            render={({ pageNumber, totalPages }) => `${pageNumber} / ${totalPages}`}
          />
        </View>
      </Page>
    </Document>
  )
}
