import { Grid, Stack, Text, TextInput } from '@sanity/ui'
import { set, unset, useFormValue, type ArrayOfPrimitivesInputProps } from 'sanity'

/** One labelled box for each number of right answers. The table takes the test's length at the next edit. */
export function ResultsTable({ value = [], readOnly, onChange }: ArrayOfPrimitivesInputProps) {
  const steps = useFormValue(['steps'])
  const counts = Array.from({ length: (Array.isArray(steps) ? steps.length : 0) + 1 }, (_, count) => count)

  function change(changed: number, typed: string) {
    const scores = counts.map((count) => (count === changed ? Number(typed) : (value[count] ?? count)))
    onChange(scores.every((score, count) => score === count) ? unset() : set(scores))
  }

  return (
    <Grid gap={3} style={{ gridTemplateColumns: 'repeat(auto-fill, minmax(5.5rem, 1fr))' }}>
      {counts.map((count) => (
        <Stack as="label" key={count} gap={2}>
          <Text muted size={1}>
            {count} right
          </Text>
          <TextInput
            inputMode="numeric"
            value={String(value[count] ?? '')}
            placeholder={String(count)}
            readOnly={readOnly}
            onChange={({ currentTarget }) => change(count, currentTarget.value.replace(/\D/g, ''))}
          />
        </Stack>
      ))}
    </Grid>
  )
}
