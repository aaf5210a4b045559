import { usePresentationNavigate, usePresentationParams } from 'sanity/presentation'
import { previewUrl, readPreviewAddress, type PreviewAddress } from '#core/preview/address.ts'
import type { DocumentRef } from '#core/preview/model.ts'

/** Where the preview's frame is, and a way to send it elsewhere, with or without a document beside it. */
export function usePreviewAddress() {
  const { preview = '' } = usePresentationParams()
  const navigate = usePresentationNavigate()
  return {
    address: readPreviewAddress(new URL(preview, location.origin).searchParams),
    go: (to: PreviewAddress, document?: DocumentRef) =>
      navigate(location.origin + previewUrl(to), document && { ...document }),
  }
}
