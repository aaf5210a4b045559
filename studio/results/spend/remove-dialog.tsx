import { TextInput } from '@sanity/ui'
import { useState } from 'react'
import type { SpendList } from '#core/api/results-figures.ts'
import type { AdNetwork } from '#core/results/dimensions.ts'
import { callApi } from '../../api.ts'
import { ConfirmDialog } from '../../kit/confirm-dialog.tsx'
import { Labelled } from '../../kit/labelled.tsx'
import { Columns } from '../parts/look.ts'
import { networkTitle } from './networks.ts'

interface RemoveDialogProps {
  imported: SpendList[number]
  onRemoved: () => void
  onClose: () => void
}

export function RemoveDialog({ imported: { network, from, to }, onRemoved, onClose }: RemoveDialogProps) {
  const [days, setDays] = useState({ from, to })
  const remove = () =>
    callApi('DELETE /admin/results/spend', { network: network as AdNetwork, ...days }).then(onRemoved)
  return (
    <ConfirmDialog
      title={`Remove spend of ${networkTitle(network)}`}
      confirmText="Remove these days"
      tone="critical"
      onConfirm={remove}
      onClose={onClose}
    >
      <Columns $least={140}>
        {(['from', 'to'] as const).map((end) => (
          <Labelled key={end} label={end === 'from' ? 'First day' : 'Last day'}>
            <TextInput
              type="date"
              required
              fontSize={1}
              value={days[end]}
              onChange={(event) => setDays({ ...days, [end]: event.currentTarget.value })}
            />
          </Labelled>
        ))}
      </Columns>
    </ConfirmDialog>
  )
}
