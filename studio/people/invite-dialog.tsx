import { TextInput } from '@sanity/ui'
import { useState } from 'react'
import { roleDescriptions, type StaffRole } from '#core/staff/rights.ts'
import { ConfirmDialog } from '../kit/confirm-dialog.tsx'
import { Labelled } from '../kit/labelled.tsx'
import { RoleSelect } from './role-select.tsx'

interface InviteDialogProps {
  onInvite: (email: string, role: StaffRole) => Promise<void>
  onClose: () => void
}

export function InviteDialog({ onInvite, onClose }: InviteDialogProps) {
  const [email, setEmail] = useState('')
  const [role, setRole] = useState<StaffRole>('copywriter')
  return (
    <ConfirmDialog
      title="Invite someone"
      confirmText="Invite"
      width={0}
      onConfirm={() => onInvite(email, role)}
      onClose={onClose}
    >
      <Labelled label="E-mail address">
        <TextInput
          type="email"
          required
          value={email}
          onChange={(event) => setEmail(event.currentTarget.value)}
        />
      </Labelled>
      <Labelled label="Role" help={roleDescriptions[role].may}>
        <RoleSelect value={role} onChange={setRole} />
      </Labelled>
    </ConfirmDialog>
  )
}
