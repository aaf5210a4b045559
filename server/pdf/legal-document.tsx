import { Text } from '@react-pdf/renderer'
import type { LongText } from '#core/model/copy.ts'
import { BrandedDocument } from './branded-document.tsx'
import type { Letterhead } from './letterhead.ts'
import { PdfLongText } from './long-text.tsx'

export function LegalDocument({
  letterhead,
  title,
  body,
}: {
  letterhead: Letterhead
  title: string
  body: LongText
}) {
  return (
    <BrandedDocument letterhead={letterhead} title={title}>
      <Text style={{ fontSize: 24, lineHeight: 1.25, fontWeight: 700, marginBottom: 16 }}>{title}</Text>
      <PdfLongText text={body} accent={letterhead.colors.primary} />
    </BrandedDocument>
  )
}
