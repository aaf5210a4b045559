import { Box, Text } from '@sanity/ui'
import { useState } from 'react'
import type { ListedPublication } from '#core/api/publishing-routes.ts'
import { Note } from '../kit/note.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { useMember } from '../kit/use-member.ts'
import { PublicationDialog } from './publication-dialog.tsx'
import { standingOf } from './standing.ts'
import { usePublications } from './use-publications.ts'

export function PublicationNote({
  publication,
  namesFunnel,
}: {
  publication: ListedPublication
  namesFunnel?: boolean
}) {
  const { tone, title } = standingOf(publication, useMember())
  const [isOpen, setIsOpen] = useState(false)
  const { failure, messages, note } = publication
  const words = failure ?? (messages.at(-1)?.text || note)
  return (
    <section aria-label={title}>
      <Note tone={tone} title={namesFunnel ? `${publication.title}: ${title}` : title}>
        {words && (
          <Text size={1} textOverflow={failure ? undefined : 'ellipsis'}>
            {words}
          </Text>
        )}
        <Box>
          <SmallButton text="Open" onClick={() => setIsOpen(true)} />
        </Box>
      </Note>
      {isOpen && <PublicationDialog publication={publication} onClose={() => setIsOpen(false)} />}
    </section>
  )
}

export function FunnelPublications({ funnelId }: { funnelId: string }) {
  const { data = [] } = usePublications()
  return data
    .filter(({ funnel }) => funnel === funnelId)
    .map((each) => <PublicationNote key={each.id} publication={each} />)
}
