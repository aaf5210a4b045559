import { Stack, Text } from '@sanity/ui'
import { useEffect, useEffectEvent, useState } from 'react'
import { useSyncState, type DocumentActionComponent } from 'sanity'
import type { Affected } from '#core/api/publishing-routes.ts'
import { callApi } from '../api.ts'
import { Note } from '../kit/note.tsx'
import { faultOf } from '../kit/use-task.ts'
import { ImpactNotes, isStopped } from './impact-notes.tsx'

type Stop = { broken: Affected[] } | { fault: string }

function Explanation({ stop, onLeave }: { stop: Stop; onLeave: () => void }) {
  if ('fault' in stop) return <Note tone="critical" title={`The checks could not be run. ${stop.fault}`} />
  return (
    <Stack gap={4}>
      <ImpactNotes affected={stop.broken} onLeave={onLeave} />
      <Text size={1} muted>
        Your draft is safe, and visitors notice nothing. If it needs other drafts to go out with it, open the
        funnel and use the Publish button under its screens.
      </Text>
    </Stack>
  )
}

/** Sanity's own Publish, once the server has said that this one draft breaks nothing that is live. */
export function checkedPublish(publish: DocumentActionComponent): DocumentActionComponent {
  const CheckedPublish: DocumentActionComponent = (props) => {
    const { id, type } = props
    const description = publish(props)
    const { isSyncing } = useSyncState(id, type)
    const [isWanted, setIsWanted] = useState(false)
    const [stop, setStop] = useState<Stop>()
    const goOn = useEffectEvent(() => description?.onHandle?.())

    // Typing during the check starts it again, so that what was checked is what goes out.
    useEffect(() => {
      if (!isWanted || isSyncing) return undefined
      let isCurrent = true
      void callApi('POST /admin/publishing/check', { ids: [id], alone: true })
        .then(
          ({ affected }) =>
            isStopped({ affected })
              ? { broken: affected.filter(({ errors }) => errors.length > 0) }
              : undefined,
          (error: unknown) => ({ fault: faultOf(error) }),
        )
        .then((found) => {
          if (!isCurrent) return
          setIsWanted(false)
          setStop(found)
          if (!found) goOn()
        })
      return () => {
        isCurrent = false
      }
    }, [isWanted, isSyncing, id])

    if (!description) return description
    const close = () => setStop(undefined)
    return {
      ...description,
      ...(isWanted && { label: 'Checking…', disabled: true }),
      ...(stop && {
        dialog: {
          type: 'dialog',
          header: 'Not published',
          onClose: close,
          content: <Explanation stop={stop} onLeave={close} />,
        },
      }),
      onHandle: () => setIsWanted(true),
    }
  }
  return Object.assign(CheckedPublish, { action: publish.action })
}
