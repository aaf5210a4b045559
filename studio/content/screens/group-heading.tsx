import { Box, Flex, Text } from '@sanity/ui'
import type { ReactNode } from 'react'

export function GroupHeading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <Flex align="center" gap={2} paddingLeft={2} marginTop={3} style={{ minHeight: 27 }}>
      <Text as="h2" size={1} weight="semibold" muted textOverflow="ellipsis">
        {title}
      </Text>
      <Box flex={1} style={{ borderTop: '1px solid var(--card-border-color)' }} />
      {children}
    </Flex>
  )
}
