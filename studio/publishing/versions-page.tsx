import { Box, Stack } from '@sanity/ui'
import { useState } from 'react'
import { Loaded } from '../kit/loaded.tsx'
import { Note } from '../kit/note.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { ToolPage } from '../kit/tool-page.tsx'
import { useApi } from '../kit/use-api.ts'
import { refreshMs } from './use-publications.ts'
import { VersionRow } from './version-row.tsx'

/** One page of versions, and under it the next once that is asked for. Without a funnel, the site's. */
export function VersionList({
  funnel,
  before,
}: {
  funnel?: string | undefined
  before?: number | undefined
}) {
  const page = useApi('GET /admin/versions', { funnel, before }, { refreshMs })
  const [showsOlder, setShowsOlder] = useState(false)
  return (
    <Loaded from={page}>
      {({ versions, hasMore }) => (
        <>
          {versions.length === 0 && <Note title="There are no versions yet. Each publish makes one." />}
          <Stack as="ul" gap={2}>
            {versions.map((version) => (
              <VersionRow key={version.release} version={version} isOfFunnel={funnel !== undefined} />
            ))}
          </Stack>
          {hasMore && showsOlder && <VersionList funnel={funnel} before={versions.at(-1)?.release} />}
          {hasMore && !showsOlder && (
            <Box>
              <SmallButton text="Show older versions" onClick={() => setShowsOlder(true)} />
            </Box>
          )}
        </>
      )}
    </Loaded>
  )
}

export const VersionsPage = ({ funnelId }: { funnelId: string }) => (
  <ToolPage
    title="Versions"
    intro="Each publish makes a version. New visitors get the live one, and the others finish the one they began."
  >
    <VersionList funnel={funnelId} />
  </ToolPage>
)
