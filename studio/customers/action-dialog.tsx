import { Text, TextInput } from '@sanity/ui'
import { useToast } from '@sanity/ui/toast'
import { useState, type ReactNode } from 'react'
import { longestReason, type Customer } from '#core/api/customer-routes.ts'
import { ConfirmDialog } from '../kit/confirm-dialog.tsx'
import { Labelled } from '../kit/labelled.tsx'

export interface ActionProps {
  customer: Customer
  onClose: () => void
}

interface ActionDialogProps extends ActionProps {
  title: string
  confirmText: string
  /** What will happen. */
  effect: string
  tone?: 'primary' | 'critical'
  isDisabled?: boolean
  act: (action: { id: string; action_id: string; reason: string }) => Promise<{ message: string }>
  children?: ReactNode
}

/** Not `crypto.randomUUID`, which a Studio served over plain HTTP lacks. */
const newActionId = () =>
  '00000000-0000-4000-8000-000000000000'.replace(/0/g, () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  )

/** One dialog is one action, however often it is submitted. */
export function ActionDialog({ customer, effect, act, isDisabled, children, ...dialog }: ActionDialogProps) {
  const toast = useToast()
  const [actionId] = useState(newActionId)
  const [reason, setReason] = useState('')

  async function confirm() {
    const { message } = await act({ id: customer.id, action_id: actionId, reason })
    toast.push({ status: 'success', title: message, closable: true })
  }

  return (
    <ConfirmDialog {...dialog} isDisabled={isDisabled || !reason.trim()} onConfirm={confirm}>
      {children}
      <Text size={1} style={{ overflowWrap: 'anywhere' }}>
        {effect}
      </Text>
      <Labelled label="Reason" help="Logged with your name and the time.">
        <TextInput
          value={reason}
          maxLength={longestReason}
          autoComplete="off"
          onChange={(event) => setReason(event.currentTarget.value)}
        />
      </Labelled>
    </ConfirmDialog>
  )
}
