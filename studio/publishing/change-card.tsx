import { Badge, Card, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { Change } from '#core/api/publishing-routes.ts'
import { DocumentLink } from '../kit/document-link.tsx'
import { DifferenceList } from './difference-list.tsx'

interface ChangeCardProps {
  change: Change
  /** A box to tick, before the title. */
  control?: ReactNode
  remarks?: (string | false | undefined)[]
  isLeftOut?: boolean
  onLeave?: () => void
}

export function ChangeCard({ change, control, remarks = [], isLeftOut, onLeave }: ChangeCardProps) {
  const { id, type, title, kind, editedBy } = change
  const said = [editedBy && `Last edited by ${editedBy}.`, ...remarks].filter(Boolean).join(' ')
  return (
    <Card
      as="section"
      aria-label={title}
      border
      radius={2}
      padding={3}
      tone={isLeftOut ? 'transparent' : 'default'}
    >
      <Stack gap={4}>
        <Flex gap={3} align="flex-start">
          {control}
          <Stack gap={3} flex={1} paddingTop={1}>
            <Text size={1} weight="semibold">
              {title}
            </Text>
            {said && (
              <Text size={1} muted>
                {said}
              </Text>
            )}
          </Stack>
          <Flex gap={3} align="center" paddingTop={1}>
            {isLeftOut ? <Badge>Stays a draft</Badge> : kind === 'new' && <Badge tone="positive">New</Badge>}
            <Text size={1}>
              <DocumentLink to={{ documentId: id, documentType: type }} onClick={onLeave}>
                Open
              </DocumentLink>
            </Text>
          </Flex>
        </Flex>
        {!isLeftOut && <DifferenceList change={change} />}
      </Stack>
    </Card>
  )
}
