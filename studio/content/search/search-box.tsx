import { SearchIcon } from '@sanity/icons/Search'
import { TextInput } from '@sanity/ui'
import { searchLimits } from '#core/content/search.ts'

interface SearchBoxProps {
  label: string
  value: string
  onChange: (value: string) => void
}

export function SearchBox({ label, value, onChange }: SearchBoxProps) {
  return (
    <TextInput
      aria-label={label}
      placeholder={label}
      icon={SearchIcon}
      fontSize={1}
      radius={2}
      maxLength={searchLimits.longestQuery}
      value={value}
      clearButton={value !== '' && { 'aria-label': 'Clear the search' }}
      onClear={() => onChange('')}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  )
}
