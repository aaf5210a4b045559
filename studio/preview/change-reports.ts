import { useEffect, useEffectEvent, type RefObject } from 'react'
import { useClient, useEditState } from 'sanity'
import type { DocumentRef, PreviewMessage } from '#core/preview/model.ts'
import { apiVersion } from '../content/api-version.ts'

type Frame = RefObject<HTMLIFrameElement | null>

const tell = (frame: Frame, message: PreviewMessage) =>
  frame.current?.contentWindow?.postMessage(message, location.origin)

/** Tells the page of every stored change, a colleague's included. Presentation reports the open document's alone. */
export function useStoredReports(frame: Frame): void {
  const client = useClient({ apiVersion })
  useEffect(() => {
    const listening = client
      .listen(
        '*[!(_id in path("_.**"))]',
        {},
        {
          events: ['mutation', 'welcome'],
          includeResult: false,
          includeMutations: false,
          visibility: 'query',
        },
      )
      .subscribe({ next: () => tell(frame, { type: 'preview/stored' }), error: () => {} })
    return () => listening.unsubscribe()
  }, [client, frame])
}

/** Hands the page the open document at each keystroke, since the Studio stores it only once a second. */
export function TypingReports({ frame, id, type }: DocumentRef & { frame: Frame }) {
  const { draft } = useEditState(id, type)
  const report = useEffectEvent((document: typeof draft) =>
    tell(frame, { type: 'preview/typed', document: document ?? undefined }),
  )
  useEffect(() => report(draft), [draft])
  useEffect(() => () => report(null), [])
  return null
}
