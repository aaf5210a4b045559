import { Flex } from '@sanity/ui'
import type { FunnelProps } from '../funnel-extras.ts'
import { Note } from '../kit/note.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { titleOf, useFunnel } from './use-funnel.ts'
import { useOpenFunnel, useOpenPatches } from './use-open-patches.ts'

/** Says whose clone a funnel is, and when what it overrides has changed. */
export function CloneNote({ funnelId }: FunnelProps) {
  const resolved = useFunnel(funnelId)?.resolved
  const openFunnel = useOpenFunnel()
  const openPatches = useOpenPatches()
  const parent = resolved?.ancestors.at(-1)
  const stale = resolved?.stale.length ?? 0
  if (!parent && stale === 0) return null
  const changed =
    stale > 0 && `The original has changed under ${stale === 1 ? 'one override' : `${stale} overrides`}.`
  return (
    <Note
      tone={changed ? 'caution' : 'default'}
      title={[parent && `A linked clone of ${titleOf(parent)}.`, changed].filter(Boolean).join(' ')}
    >
      <Flex gap={2} wrap="wrap">
        <SmallButton text="See the differences" onClick={() => openPatches(funnelId)} />
        {parent && <SmallButton mode="bleed" text="Open the parent" onClick={() => openFunnel(parent.id)} />}
      </Flex>
    </Note>
  )
}
