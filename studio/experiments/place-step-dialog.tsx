import { Badge, Card, Flex, Select, Stack, Text } from '@sanity/ui'
import { useState } from 'react'
import { Thumbnail } from '../content/screens/thumbnail.tsx'
import { SearchBox } from '../content/search/search-box.tsx'
import { useSearch } from '../content/search/use-search.ts'
import { ConfirmDialog } from '../kit/confirm-dialog.tsx'
import { Labelled } from '../kit/labelled.tsx'
import { Loaded } from '../kit/loaded.tsx'

interface PlaceStepDialogProps {
  /** The funnel's, in order. */
  steps: { id: string; title: string }[]
  onPlace(stepId: string, afterId: string | undefined): void
  onClose: () => void
}

const mostShown = 6

export function PlaceStepDialog({ steps, onPlace, onClose }: PlaceStepDialogProps) {
  const [phrase, setPhrase] = useState('')
  const [stepId, setStepId] = useState('')
  const [afterId, setAfterId] = useState('')
  const found = useSearch(phrase, 'steps')
  return (
    <ConfirmDialog
      title="Add or move a step"
      confirmText="Put it there"
      isDisabled={!stepId || stepId === afterId}
      onConfirm={() => onPlace(stepId, afterId || undefined)}
      onClose={onClose}
    >
      <SearchBox label="Words of the step’s heading or answers" value={phrase} onChange={setPhrase} />
      <Text size={1} muted>
        To try a new step, first write it under All steps. It goes live when the experiment starts.
      </Text>
      {found && (
        <Loaded from={found}>
          {({ matches }) => (
            <Stack gap={1}>
              {matches.length === 0 && <Text size={1}>No step has those words.</Text>}
              {matches.slice(0, mostShown).map(({ documentId, documentType, documentTitle }) => (
                <Card
                  key={documentId}
                  as="button"
                  type="button"
                  radius={2}
                  padding={2}
                  selected={documentId === stepId}
                  aria-pressed={documentId === stepId}
                  onClick={() => setStepId(documentId)}
                >
                  <Flex gap={3} align="center">
                    <Thumbnail type={documentType} />
                    <Text size={1} weight="medium">
                      {documentTitle}
                    </Text>
                    {steps.some(({ id }) => id === documentId) && <Badge>In this funnel</Badge>}
                  </Flex>
                </Card>
              ))}
            </Stack>
          )}
        </Loaded>
      )}
      <Labelled label="Where">
        <Select value={afterId} onChange={({ currentTarget }) => setAfterId(currentTarget.value)}>
          <option value="">As the first step</option>
          {steps.map(({ id, title }) => (
            <option key={id} value={id}>
              After “{title}”
            </option>
          ))}
        </Select>
      </Labelled>
    </ConfirmDialog>
  )
}
