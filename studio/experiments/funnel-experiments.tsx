import { Text } from '@sanity/ui'
import { DocumentLink } from '../kit/document-link.tsx'
import { Note } from '../kit/note.tsx'
import { useApi } from '../kit/use-api.ts'

/** Above a funnel's screens: that some of its visitors get something else. */
export function FunnelExperiments({ funnelId }: { funnelId: string }) {
  const own =
    useApi('GET /admin/experiments').data?.filter(({ funnel }) => funnel?.documentId === funnelId) ?? []
  return own.map(({ id, title, kind, status, winner, arms }) => {
    const isForwarding = kind === 'funnel' && status === 'adopted' && winner !== arms[0]?.key
    return (
      (status === 'running' || isForwarding) && (
        <Note
          key={id}
          title={
            isForwarding
              ? 'Its link leads to the winner of an experiment.'
              : 'An experiment is running on it.'
          }
        >
          <Text size={1}>
            <DocumentLink to={{ documentId: id, documentType: 'experiment' }}>{title}</DocumentLink>
          </Text>
        </Note>
      )
    )
  })
}
