import { useEffect, useRef, useState } from 'react'
import type { PreviewAddress } from '#core/preview/address.ts'
import type { PreviewMessage, SharedPreview, StaffPreview } from '#core/preview/model.ts'

export type Draft = StaffPreview | SharedPreview

interface Loaded {
  draft?: Draft | undefined
  /** What the draft was asked for by. It stays on show while another loads. */
  source?: string | undefined
  fault?: string | undefined
}

/** Under the API's limit. A larger document shows its changes once they are stored, a second later. */
const largestUnsavedBytes = 60_000
const retryMs = 3000

/** Not through the site's own client, which would spend a buyer's refresh token on a refusal. */
function request({ share, funnel, arm, document, language }: PreviewAddress, typed: object | undefined) {
  if (share)
    return fetch(`/api/preview/draft?${new URLSearchParams({ token: share, ...(language && { language }) })}`)
  const fits = typed && new Blob([JSON.stringify(typed)]).size < largestUnsavedBytes
  return fetch('/api/admin/preview', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ funnel, arm, document, language, unsaved: fits ? typed : undefined }),
  })
}

async function load(
  address: PreviewAddress,
  typed: object | undefined,
): Promise<Loaded & { isPassing?: boolean }> {
  try {
    const response = await request(address, typed)
    const { data, error } = (await response.json()) as { data?: Draft; error?: { message: string } }
    if (response.status === 401)
      return { fault: 'Sign in to the Studio to see drafts, or ask for a share link.' }
    return { draft: data, fault: error?.message, isPassing: response.status >= 429 }
  } catch {
    return { fault: 'The server cannot be reached. Trying again…', isPassing: true }
  }
}

/** The draft at an address, loaded again whenever the Studio around the page reports a change. */
export function useDraft({ share, funnel, arm, document, language }: PreviewAddress) {
  const [loaded, setLoaded] = useState<Loaded>({})
  const typed = useRef<object>(undefined)
  const source = JSON.stringify([share, funnel, arm, document, language])

  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    let isLoading = false
    let isStale = false

    // One request at a time, so that answers cannot overtake one another and fast typing cannot queue up.
    async function reload() {
      isStale = true
      if (isLoading) return
      isLoading = true
      while (isStale && !signal.aborted) {
        isStale = false
        const { isPassing, ...result } = await load({ share, funnel, arm, document, language }, typed.current)
        if (signal.aborted) return
        setLoaded((before) => (isPassing ? { ...before, fault: result.fault } : { ...result, source }))
        if (isPassing) setTimeout(() => void reload(), retryMs)
      }
      isLoading = false
    }

    function onMessage({ origin, data }: MessageEvent<PreviewMessage | null>) {
      if (origin !== location.origin) return
      if (data?.type === 'preview/typed') typed.current = data.document
      if (data?.type === 'preview/typed' || data?.type === 'preview/stored') void reload()
    }

    addEventListener('message', onMessage, { signal })
    addEventListener('visibilitychange', () => void (window.document.hidden || reload()), { signal })
    void reload()
    return () => listening.abort()
  }, [share, funnel, arm, document, language, source])

  return { ...loaded, isCurrent: loaded.source === source }
}
