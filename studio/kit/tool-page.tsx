import { Box, Card, Container, Flex, Heading, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'

interface ToolPageProps {
  title: ReactNode
  intro?: ReactNode
  /** Buttons beside the title. */
  actions?: ReactNode
  /** 1 suits a form, 2 a list, 3 a wide table. */
  width?: 1 | 2 | 3 | 4
  children: ReactNode
}

/** The frame of a tool, or of one of a funnel's pages. It scrolls by itself. */
export function ToolPage({ title, intro, actions, width = 2, children }: ToolPageProps) {
  return (
    <Card height="fill" overflow="auto">
      <Container width={width} padding={[3, 4, 5]} sizing="border">
        <Stack gap={5}>
          <Flex gap={3} align="flex-start" wrap="wrap">
            <Stack gap={4} flex={1} paddingTop={2} style={{ minWidth: '14rem' }}>
              <Heading as="h1" size={2}>
                {title}
              </Heading>
              {intro && (
                <Text muted size={1}>
                  {intro}
                </Text>
              )}
            </Stack>
            {actions && (
              <Flex gap={2} wrap="wrap">
                {actions}
              </Flex>
            )}
          </Flex>
          <Box>
            <Stack gap={4}>{children}</Stack>
          </Box>
        </Stack>
      </Container>
    </Card>
  )
}
