import { Button, Flex, Stack, Text } from '@sanity/ui'
import { useState } from 'react'
import type { StringInputProps } from 'sanity'

/** Shows the id, and lets it be changed only on purpose, or when something is wrong with it. */
export function MadeIdInput(props: StringInputProps) {
  const [isUnlocked, setIsUnlocked] = useState(false)
  if (!isUnlocked && (props.focused || props.validation.length > 0)) setIsUnlocked(true)
  if (isUnlocked)
    return (
      <Stack gap={3}>
        {props.renderDefault(props)}
        <Text muted size={1}>
          Once this is live, a new id parts it from its results and from whatever names the old one.
        </Text>
      </Stack>
    )
  return (
    <Flex align="center" gap={3}>
      <Text muted size={1}>
        <code>{props.value}</code>
      </Text>
      <Button
        mode="bleed"
        fontSize={1}
        padding={2}
        text="Change"
        disabled={props.readOnly}
        onClick={() => setIsUnlocked(true)}
      />
    </Flex>
  )
}
