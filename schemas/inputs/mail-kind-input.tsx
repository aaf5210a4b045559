import { Stack, Text } from '@sanity/ui'
import type { StringInputProps } from 'sanity'
import { commonMailPlaceholders, mailKinds } from '#core/mail-kinds.ts'

/** Says when the chosen mail is sent, and what its texts may use. */
export function MailKindInput(props: StringInputProps) {
  const kind = Object.entries(mailKinds).find(([name]) => name === props.value)?.[1]
  const names = [...(kind?.placeholders ?? []), ...commonMailPlaceholders].map((name) => `{{${name}}}`)
  return (
    <Stack gap={3}>
      {props.renderDefault(props)}
      {kind && (
        <Text muted size={1}>
          {kind.description} Its texts can use {names.join(', ')}.
        </Text>
      )}
    </Stack>
  )
}
