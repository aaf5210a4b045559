import { Button, Card, Flex, Select } from '@sanity/ui'

interface ChoiceProps<Value extends string> {
  label: string
  values: readonly Value[]
  value: Value
  titleOf: (value: Value) => string
  onChange: (value: Value) => void
}

/** Two or three choices, all on show. */
export function Segments<Value extends string>({
  label,
  values,
  value,
  titleOf,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <Card border radius={2} role="group" aria-label={label} style={{ padding: 3, flex: 'none' }}>
      <Flex>
        {values.map((each) => (
          <Button
            key={each}
            mode="bleed"
            fontSize={1}
            padding={2}
            text={titleOf(each)}
            selected={each === value}
            aria-pressed={each === value}
            onClick={() => onChange(each)}
          />
        ))}
      </Flex>
    </Card>
  )
}

export function Chooser<Value extends string>({
  label,
  values,
  value,
  titleOf,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <div style={{ flex: '1 1 6rem', maxWidth: 'max-content' }}>
      <Select
        aria-label={label}
        fontSize={1}

        value={value}
        onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] ?? value)}
      >
        {values.map((each) => (
          <option key={each} value={each}>
            {titleOf(each)}
          </option>
        ))}
      </Select>
    </div>
  )
}
