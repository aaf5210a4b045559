import { Avatar, Card, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'

export function PersonRow({ name, detail, children }: { name: string; detail: string; children: ReactNode }) {
  return (
    <Card as="li" border radius={3} padding={3}>
      <Flex gap={3} align="center" wrap="wrap">
        <Avatar size={2} color="purple" initials={Array.from(name)[0]?.toUpperCase()} aria-hidden />
        <Stack gap={2} flex={1} style={{ minWidth: '12rem' }}>
          <Text size={1} weight="semibold" textOverflow="ellipsis">
            {name}
          </Text>
          <Text size={1} muted textOverflow="ellipsis">
            {detail}
          </Text>
        </Stack>
        <Flex gap={2} align="center" wrap="wrap">
          {children}
        </Flex>
      </Flex>
    </Card>
  )
}
