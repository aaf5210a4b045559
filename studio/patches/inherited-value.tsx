import { Text } from '@sanity/ui'
import { SanityDefaultPreview, type SanityDefaultPreviewProps } from 'sanity'
import { Entry } from '#core/content/entry.ts'
import { textIn, type Patchable } from './patchable-fields.ts'

export const PicturePreview = ({
  picture,
  title,
  subtitle,
}: {
  picture: unknown
  title: string
  subtitle?: string
}) => (
  <SanityDefaultPreview
    layout="default"
    title={title}
    subtitle={subtitle}
    media={picture as SanityDefaultPreviewProps['media']}
  />
)

interface InheritedValueProps {
  field: Patchable
  language: string
  /** Of the document that it is inherited from. */
  currency: string | undefined
  lead?: string
}

export function InheritedValue({
  field: { kind, inherited, isEmpty },
  language,
  currency,
  lead = '',
}: InheritedValueProps) {
  const holder = new Entry({ value: inherited })
  if (kind === 'picture' && !isEmpty)
    return (
      <PicturePreview
        picture={inherited}
        title={lead + (textIn(holder.object('value'), 'alt', language) ?? 'A picture')}
      />
    )
  const shown =
    kind === 'number'
      ? `${holder.number('value')} ${currency}`
      : (holder.string('value') ?? textIn(holder, 'value', language) ?? 'Empty')
  return (
    <Text size={1} muted style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      {lead}
      {shown}
    </Text>
  )
}
