import { Box, Stack, Text } from '@sanity/ui'
import { useState } from 'react'
import { Loaded } from '../../kit/loaded.tsx'
import { Beside } from '../screens/beside.tsx'
import { MatchList } from './match-list.tsx'
import { SearchBox } from './search-box.tsx'
import { useSearch } from './use-search.ts'

export function SearchPane() {
  const [phrase, setPhrase] = useState('')
  const found = useSearch(phrase, 'all')
  return (
    <Stack gap={3} padding={3}>
      <SearchBox label="Words that a visitor sees" value={phrase} onChange={setPhrase} />
      {found ? (
        <Loaded from={found}>
          {(data) => (
            <Beside>
              <MatchList {...data} />
            </Beside>
          )}
        </Loaded>
      ) : (
        <Box padding={2}>
          <Text size={1} muted>
            Looks through every funnel, button, mail and legal text, in every language, drafts included.
          </Text>
        </Box>
      )}
    </Stack>
  )
}
