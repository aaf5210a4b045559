import { TextInput } from '@sanity/ui'
import { flowPath } from '#core/addresses.ts'
import { Entry } from '#core/content/entry.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { idFromWords } from '#schemas/fields/new-id.ts'
import { Labelled } from '../../kit/labelled.tsx'

/** An address made from the name, which no funnel has or has had. */
export function addressFor(title: string, documents: ContentDocument[]): string {
  const funnels = documents.filter(({ _type }) => _type === 'funnel').map((funnel) => new Entry(funnel))
  const taken = new Set(
    funnels.flatMap((funnel) => [funnel.string('funnelId'), ...funnel.strings('formerIds')]),
  )
  const dashed = (id: string) => id.replaceAll('_', '-')
  return dashed(idFromWords(title, 'funnel', (id) => id !== 'default' && !taken.has(dashed(id))))
}

interface FunnelNameProps {
  title: string
  address: string
  onChange: (title: string) => void
}

export function FunnelName({ title, address, onChange }: FunnelNameProps) {
  const link = title.trim() && ` Its link will be ${flowPath(address)}, which you can change under Settings.`
  return (
    <Labelled label="Name" help={`For your team.${link}`}>
      <TextInput maxLength={100} value={title} onChange={(event) => onChange(event.currentTarget.value)} />
    </Labelled>
  )
}
