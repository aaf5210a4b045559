import { Badge, Card, Flex, Stack, Text, type BadgeTone } from '@sanity/ui'
import { Children, type ReactNode } from 'react'

const states: Record<string, [string, BadgeTone] | undefined> = {
  trialing: ['Trial', 'primary'],
  active: ['Active', 'positive'],
  past_due: ['Payment overdue', 'critical'],
  paused: ['Paused by a dispute', 'critical'],
  cancelling: ['Cancelled', 'caution'],
  ended: ['Ended', 'default'],
}

export function StateBadge({ state }: { state: string | null }) {
  const [text, tone] = states[state ?? ''] ?? ['No subscription', 'default']
  return <Badge tone={tone}>{text}</Badge>
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string
  aside?: ReactNode
  children: ReactNode
}) {
  return (
    <Stack as="section" aria-label={title} gap={3} paddingTop={3}>
      <Flex align="center" justify="space-between" gap={3} wrap="wrap">
        <Text as="h2" weight="semibold">
          {title}
        </Text>
        {aside}
      </Flex>
      {children}
    </Stack>
  )
}

/** Rows in one frame, with a line between them. */
export function Rows({ children }: { children: ReactNode }) {
  return (
    <Card as="ul" border radius={2} overflow="hidden" style={{ margin: 0, listStyle: 'none' }}>
      {Children.map(children, (row, index) => (
        <Card as="li" borderTop={index > 0}>
          {row}
        </Card>
      ))}
    </Card>
  )
}

interface RowProps {
  title: ReactNode
  badges?: ReactNode
  /** Joined by dots, without the empty ones. */
  lines: (string | null | false | undefined)[][]
  children?: ReactNode
}

export function Row({ title, badges, lines, children }: RowProps) {
  return (
    <Flex padding={3} gap={3} align="center" wrap="wrap">
      <Stack gap={3} flex={1} padding={1} style={{ minWidth: 'min(16rem, 90%)', overflowWrap: 'anywhere' }}>
        <Flex gap={2} align="center" wrap="wrap">
          <Text size={1} weight="medium">
            {title}
          </Text>
          {badges}
        </Flex>
        {lines
          .map((parts) => parts.filter(Boolean).join(' · '))
          .filter(Boolean)
          .map((line) => (
            <Text key={line} size={1} muted>
              {line}
            </Text>
          ))}
      </Stack>
      {children && (
        <Flex gap={2} wrap="wrap">
          {children}
        </Flex>
      )}
    </Flex>
  )
}

export const smallButton = { mode: 'ghost', fontSize: 1, padding: 3 } as const
