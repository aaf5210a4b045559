import { Select } from '@sanity/ui'
import { roleDescriptions, staffRoles, type StaffRole } from '#core/staff/rights.ts'

interface RoleSelectProps {
  label?: string
  value: StaffRole
  disabled?: boolean
  onChange: (role: StaffRole) => void
}

export function RoleSelect({ label, value, disabled, onChange }: RoleSelectProps) {
  return (
    <Select
      aria-label={label}
      fontSize={1}
      value={value}
      disabled={disabled}
      onChange={(event) => onChange(event.currentTarget.value as StaffRole)}
    >
      {staffRoles.map((role) => (
        <option key={role} value={role}>
          {roleDescriptions[role].title}
        </option>
      ))}
    </Select>
  )
}
