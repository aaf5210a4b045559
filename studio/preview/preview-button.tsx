import { MobileDeviceIcon } from '@sanity/icons/MobileDevice'
import { Button } from '@sanity/ui'
import { usePresentationParams } from 'sanity/presentation'
import { useIntentLink } from 'sanity/router'
import { useDocumentPane } from 'sanity/structure'
import { previewUrl, type PreviewAddress } from '#core/preview/address.ts'
import type { DocumentRef } from '#core/preview/model.ts'
import { useOpenFunnelId } from '../kit/use-open-funnel.ts'

export const previewToolName = 'preview'

interface Props {
  /** Its form opens beside the preview. */
  document: DocumentRef
  address: PreviewAddress
  isCompact?: boolean
}

export function PreviewButton({ document, address, isCompact }: Props) {
  const preview = location.origin + previewUrl(address)
  const params = {
    ...document,
    mode: 'presentation',
    presentation: previewToolName,
    preview,
    viewport: 'mobile',
  }
  const link = useIntentLink({ intent: 'edit', params })
  return (
    <Button
      as="a"
      {...link}
      mode="ghost"
      fontSize={1}
      padding={isCompact ? 2 : 3}
      gap={2}
      icon={MobileDeviceIcon}
      text="Preview"
    />
  )
}

export const FunnelPreviewButton = ({ funnelId }: { funnelId: string }) => (
  <PreviewButton document={{ id: funnelId, type: 'funnel' }} address={{ funnel: funnelId }} />
)

/** In the header of a document's form, except beside the preview itself. */
export function DocumentPreviewButton() {
  const { documentId: id, documentType: type } = useDocumentPane()
  const funnel = useOpenFunnelId()
  if (usePresentationParams(false)) return null
  return <PreviewButton document={{ id, type }} address={{ funnel, document: id }} isCompact />
}
