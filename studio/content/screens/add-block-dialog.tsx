import { TextInput } from '@sanity/ui'
import { useState } from 'react'
import { useClient } from 'sanity'
import { objectsIn, type Fields } from '#core/content/raw.ts'
import { ConfirmDialog } from '../../kit/confirm-dialog.tsx'
import { Labelled } from '../../kit/labelled.tsx'
import { apiVersion } from '../api-version.ts'
import { newBlock } from '../gallery/new-step.ts'
import { changeFunnel } from './change-funnel.ts'
import type { Screens } from './screens.ts'

interface AddBlockDialogProps {
  screens: Screens
  afterKey?: string
  onClose: () => void
}

export function AddBlockDialog({ screens, afterKey, onClose }: AddBlockDialogProps) {
  const client = useClient({ apiVersion })
  const [title, setTitle] = useState('')

  function withBlock(funnel: Fields) {
    const blocks = objectsIn(funnel.blocks)
    const block = newBlock(title, screens.language, new Set(blocks.map(({ blockId }) => blockId)))
    const index = blocks.findIndex(({ _key }) => _key === afterKey) + 1 || blocks.length
    return [{ set: { blocks: blocks.toSpliced(index, 0, block) } }]
  }

  return (
    <ConfirmDialog
      title="Add a block of steps"
      confirmText="Add block"
      onConfirm={() => changeFunnel(client, screens.funnel.id, withBlock)}
      onClose={onClose}
    >
      <Labelled label="Title" help="Each block has a progress bar of its own, and this is shown above it.">
        <TextInput value={title} onChange={(event) => setTitle(event.currentTarget.value)} />
      </Labelled>
    </ConfirmDialog>
  )
}
