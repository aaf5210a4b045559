import { Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'

/** One input with its label, and a line of help under it. */
export function Labelled({
  label,
  help,
  children,
}: {
  label: string
  help?: ReactNode
  children: ReactNode
}) {
  return (
    <Stack gap={3}>
      <Stack as="label" gap={3}>
        <Text size={1} weight="medium">
          {label}
        </Text>
        {children}
      </Stack>
      {help && (
        <Text size={1} muted>
          {help}
        </Text>
      )}
    </Stack>
  )
}
