import { useSyncExternalStore } from 'react'
import type { PreviewMessage, PreviewOutline } from '#core/preview/model.ts'

// Kept outside React, since the navigator can be opened long after the page has reported.
let outline: PreviewOutline | undefined
const listeners = new Set<() => void>()

function onMessage({ origin, data }: MessageEvent<PreviewMessage | null>) {
  if (origin !== location.origin || data?.type !== 'preview/outline') return
  outline = data.outline
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void) {
  listeners.add(listener)
  addEventListener('message', onMessage)
  return () => {
    listeners.delete(listener)
    if (listeners.size > 0) return
    removeEventListener('message', onMessage)
    outline = undefined
  }
}

/** The screens and choices of the draft that the preview's frame last loaded. */
export const useOutline = (): PreviewOutline | undefined => useSyncExternalStore(subscribe, () => outline)
