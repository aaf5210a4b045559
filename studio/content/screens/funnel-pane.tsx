import { Box, Card, Flex, Stack } from '@sanity/ui'
import { useState } from 'react'
import { usePaneRouter } from 'sanity/structure'
import { funnelButtons, funnelNotes, type FunnelProps } from '../../funnel-extras.ts'
import { Waiting } from '../../kit/loaded.tsx'
import { Note } from '../../kit/note.tsx'
import { useDraftFunnel } from '../../kit/use-draft-funnel.ts'
import { NewFunnelForm } from '../funnels/new-funnel-form.tsx'
import { FunnelMatches } from '../search/funnel-matches.tsx'
import { SearchBox } from '../search/search-box.tsx'
import { FunnelHeader } from './funnel-header.tsx'
import { FunnelProblems } from './funnel-problems.tsx'
import { ScreenList } from './screen-list.tsx'
import { useScreens } from './use-screens.ts'

/** A funnel opens as the list of its screens. One that is being created opens as a few questions. */
export function FunnelPane({ funnelId }: FunnelProps) {
  const screens = useScreens(funnelId)
  const outcome = useDraftFunnel(funnelId)
  const { params } = usePaneRouter()
  const [phrase, setPhrase] = useState('')
  if (screens === undefined) return <Waiting />
  if (!screens)
    return (
      <Box padding={4}>
        {params?.template ? (
          <NewFunnelForm funnelId={funnelId} />
        ) : (
          <Note title="This funnel has been deleted." />
        )}
      </Box>
    )
  return (
    <Flex direction="column" height="fill" data-testid="funnel-pane">
      <Box flex={1} overflow="auto">
        <Stack gap={3} padding={3}>
          <FunnelHeader screens={screens} />
          {funnelNotes.map((FunnelNote, index) => (
            <FunnelNote key={index} funnelId={funnelId} />
          ))}
          <FunnelProblems problems={outcome?.problems ?? []} />
          <SearchBox label="Find a sentence in this funnel" value={phrase} onChange={setPhrase} />
        </Stack>
        <Box paddingX={2} paddingBottom={4}>
          {phrase.trim() ? (
            <FunnelMatches screens={screens} phrase={phrase} />
          ) : (
            <ScreenList screens={screens} outcome={outcome} />
          )}
        </Box>
      </Box>
      {funnelButtons.length > 0 && (
        <Card borderTop padding={3}>
          <Flex gap={2} justify="flex-end" wrap="wrap">
            {funnelButtons.map((FunnelButton, index) => (
              <FunnelButton key={index} funnelId={funnelId} />
            ))}
          </Flex>
        </Card>
      )}
    </Flex>
  )
}
