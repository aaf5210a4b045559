import { EarthGlobeIcon } from '@sanity/icons/EarthGlobe'
import { useState } from 'react'
import type { DocumentActionComponent } from 'sanity'
import type { FunnelProps } from '../funnel-extras.ts'
import { SmallButton } from '../kit/small-button.tsx'
import { useFunnelDocuments } from '../kit/use-funnel-documents.ts'
import { useRight } from '../kit/use-member.ts'
import { CloneDialog } from './clone-dialog.tsx'

const label = 'Clone for a region…'

/** A clone sets prices, so it is for those who may. */
function useCloning(funnelId: string) {
  const documents = useFunnelDocuments(funnelId)
  const [isOpen, setIsOpen] = useState(false)
  const isPublished = documents?.some(({ _id }) => _id === funnelId)
  return {
    isOffered: useRight('prices'),
    disabled: !isPublished,
    title: documents && !isPublished ? 'Publish the funnel first' : undefined,
    open: () => setIsOpen(true),
    dialog: isOpen && documents && (
      <CloneDialog funnelId={funnelId} documents={documents} onClose={() => setIsOpen(false)} />
    ),
  }
}

export function CloneButton({ funnelId }: FunnelProps) {
  const { isOffered, open, dialog, ...state } = useCloning(funnelId)
  if (!isOffered) return null
  return (
    <>
      <SmallButton icon={EarthGlobeIcon} text={label} onClick={open} {...state} />
      {dialog}
    </>
  )
}

export const CloneAction: DocumentActionComponent = ({ id }) => {
  const { isOffered, open, dialog, ...state } = useCloning(id)
  if (!isOffered) return null
  return {
    ...state,
    label,
    icon: EarthGlobeIcon,
    onHandle: open,
    dialog: dialog ? { type: 'custom', component: dialog } : null,
  }
}
