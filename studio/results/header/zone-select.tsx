import { Select } from '@sanity/ui'

export function ZoneSelect({ value, onChange }: { value: string; onChange: (zone: string) => void }) {
  const own = new Intl.DateTimeFormat().resolvedOptions().timeZone
  const zones = new Set([value, own, 'UTC', ...Intl.supportedValuesOf('timeZone')])
  return (
    <Select fontSize={1} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {[...zones].map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll('_', ' ')}
        </option>
      ))}
    </Select>
  )
}
