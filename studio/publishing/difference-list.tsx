import { Box, Card, Grid, Stack, Text } from '@sanity/ui'
import { diffWordsWithSpace } from 'diff'
import { useState, type ReactNode } from 'react'
import { useClient } from 'sanity'
import useSWRImmutable from 'swr/immutable'
import type { Change, Difference } from '#core/api/publishing-routes.ts'
import { apiVersion } from '../content/api-version.ts'
import { SmallButton } from '../kit/small-button.tsx'

const shownAtFirst = 4
const marked = {
  textDecoration: 'none',
  fontWeight: 600,
  borderRadius: 2,
  background: 'color-mix(in srgb, currentColor 16%, transparent)',
}

function Picture({ id }: { id: string }) {
  const asset = useAsset(id)
  return asset ? <img src={asset} alt="" style={{ maxHeight: 96, maxWidth: '100%' }} /> : 'A picture'
}

function useAsset(id: string): string | undefined {
  const client = useClient({ apiVersion })
  return (
    useSWRImmutable(['asset-url', id], () => client.fetch<string | null>('*[_id == $id][0].url', { id }))
      .data ?? undefined
  )
}

function Side({ name, children }: { name: 'Before' | 'After'; children: ReactNode }) {
  const tone = name === 'Before' ? 'critical' : 'positive'
  return (
    <Card tone={children ? tone : 'transparent'} radius={2} padding={3} role="group" aria-label={name}>
      <Text size={1} muted={!children} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {children || (name === 'Before' ? 'Not there before' : 'Removed')}
      </Text>
    </Card>
  )
}

function DifferenceRow({ label, before, after, pictureBefore, pictureAfter }: Difference) {
  const isWording = before && after && /\s/.test(before + after)
  const parts = isWording ? diffWordsWithSpace(before, after) : undefined
  const was = parts?.map(
    ({ value, added, removed }, index) =>
      !added &&
      (removed ? (
        <del key={index} style={marked}>
          {value}
        </del>
      ) : (
        value
      )),
  )
  const is = parts?.map(
    ({ value, added, removed }, index) =>
      !removed &&
      (added ? (
        <ins key={index} style={marked}>
          {value}
        </ins>
      ) : (
        value
      )),
  )
  return (
    <Stack gap={2}>
      <Text size={1} muted>
        {label}
      </Text>
      <Grid gridTemplateColumns={[1, 2]} gap={1}>
        <Side name="Before">{pictureBefore ? <Picture id={pictureBefore} /> : (was ?? before)}</Side>
        <Side name="After">{pictureAfter ? <Picture id={pictureAfter} /> : (is ?? after)}</Side>
      </Grid>
    </Stack>
  )
}

export function DifferenceList({ change: { kind, differences, unlisted } }: { change: Change }) {
  const [showsAll, setShowsAll] = useState(false)
  const shown = showsAll ? differences : differences.slice(0, shownAtFirst)
  const hidden = differences.length - shown.length
  const remark =
    kind === 'removed'
      ? 'No longer used here.'
      : differences.length === 0
        ? 'It reads the same as before.'
        : showsAll && unlisted > 0 && `And ${unlisted} more, which the document’s own history shows.`
  return (
    <Stack gap={4}>
      {shown.map((difference, index) => (
        <DifferenceRow key={index} {...difference} />
      ))}
      {hidden > 0 && (
        <Box>
          <SmallButton text={`Show ${hidden + unlisted} more`} onClick={() => setShowsAll(true)} />
        </Box>
      )}
      {remark && (
        <Text size={1} muted>
          {remark}
        </Text>
      )}
    </Stack>
  )
}
