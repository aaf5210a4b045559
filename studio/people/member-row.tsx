import { Badge, Box, Button } from '@sanity/ui'
import { useState } from 'react'
import type { StaffMember, StaffRole } from '#core/api/staff-routes.ts'
import { callApi } from '../api.ts'
import { ConfirmDialog } from '../kit/confirm-dialog.tsx'
import { useMember } from '../kit/use-member.ts'
import { useTask } from '../kit/use-task.ts'
import { PersonRow } from './person-row.tsx'
import { RoleSelect } from './role-select.tsx'

interface MemberRowProps {
  member: StaffMember & { disabled: boolean }
  onChanged: () => void
  onPasswordLink: () => Promise<void>
}

export function MemberRow({ member, onChanged, onPasswordLink }: MemberRowProps) {
  const { id, name, email, role, disabled } = member
  const { run, isBusy } = useTask()
  const [isRemoving, setIsRemoving] = useState(false)
  const isMe = useMember()?.id === id
  const change = (to: { role?: StaffRole; disabled?: boolean }) =>
    callApi('PATCH /admin/people', { id, ...to }).then(onChanged)

  if (disabled) {
    return (
      <PersonRow name={name} detail={email}>
        <Badge>No access</Badge>
        <Button
          mode="ghost"
          fontSize={1}
          text="Restore access"
          onClick={() => void run(() => change({ disabled: false }), `${name} can sign in again`)}
        />
      </PersonRow>
    )
  }
  return (
    <PersonRow name={isMe ? `${name} (you)` : name} detail={email}>
      <Box>
        <RoleSelect
          label={`Role of ${name}`}
          value={role}
          disabled={isBusy || isMe}
          onChange={(to) => void run(() => change({ role: to }), 'Role changed')}
        />
      </Box>
      <Button mode="bleed" fontSize={1} text="Password link" onClick={() => void run(onPasswordLink)} />
      <Button
        mode="bleed"
        tone="critical"
        fontSize={1}
        text="Remove"
        disabled={isMe}
        onClick={() => setIsRemoving(true)}
      />
      {isRemoving && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          confirmText="Remove access"
          tone="critical"
          width={0}
          onConfirm={() => change({ disabled: true })}
          onClose={() => setIsRemoving(false)}
        >
          They are signed out at once. Their edits stay, under their name, and you can restore their access
          later.
        </ConfirmDialog>
      )}
    </PersonRow>
  )
}
