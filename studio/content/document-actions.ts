import { CopyIcon } from '@sanity/icons/Copy'
import { createElement, useState } from 'react'
import {
  useDocumentOperation,
  type DocumentActionComponent,
  type DocumentActionsResolver,
  type DuplicateDocumentActionComponent,
} from 'sanity'
import { singletonTypes } from '#core/content/document-types.ts'
import { asCopy, formerIdsAfter } from './copies.ts'
import { DuplicateFunnelDialog } from './funnels/duplicate-funnel-dialog.tsx'

/** The site cannot do without these, and has no use for a second. */
const permanentTypes = [...singletonTypes, 'interfaceStrings', 'mailTemplate']

function withNewIds(duplicate: DuplicateDocumentActionComponent): DocumentActionComponent {
  const Duplicate: DocumentActionComponent = (props) => duplicate({ ...props, mapDocument: asCopy })
  return Object.assign(Duplicate, { action: duplicate.action })
}

const DuplicateFunnel: DocumentActionComponent = ({ id }) => {
  const [isOpen, setIsOpen] = useState(false)
  const component = createElement(DuplicateFunnelDialog, { funnelId: id, onClose: () => setIsOpen(false) })
  return {
    label: 'Duplicate',
    icon: CopyIcon,
    onHandle: () => setIsOpen(true),
    dialog: isOpen && { type: 'custom', component },
  }
}

/** Ads go on linking to the old address, so it is kept as a redirect. */
function keepingFormerIds(publish: DocumentActionComponent): DocumentActionComponent {
  const Publish: DocumentActionComponent = (props) => {
    const { patch } = useDocumentOperation(props.id, props.type)
    const description = publish(props)
    const formerIds = formerIdsAfter(props.published, props.draft)
    if (!description || !formerIds) return description
    return {
      ...description,
      onHandle() {
        patch.execute([{ set: { formerIds } }])
        description.onHandle?.()
      },
    }
  }
  return Object.assign(Publish, { action: publish.action })
}

export const documentActions: DocumentActionsResolver = (actions, { schemaType }) =>
  actions.flatMap((each) => {
    if (
      permanentTypes.includes(schemaType) &&
      ['delete', 'duplicate', 'unpublish'].includes(each.action ?? '')
    )
      return []
    if (each.action === 'duplicate') return schemaType === 'funnel' ? DuplicateFunnel : withNewIds(each)
    return each.action === 'publish' && schemaType === 'funnel' ? keepingFormerIds(each) : each
  })
