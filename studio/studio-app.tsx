import { useState } from 'react'
import { Studio } from 'sanity'
import './fonts.css'
import { studioConfig } from './sanity.config.ts'
import { sanityProject } from './store/connection.ts'

/**
 * On HTTP/1.1 the Studio warns that its streams will use up the browser's connections. Ours share one
 * WebSocket, so the warning is untrue here. This is what its own "Snooze" button stores.
 */
function snoozeProtocolWarning() {
  try {
    sessionStorage.setItem('sanity-studio.network.check.snooze', new Date().toISOString())
  } catch {
    // Without storage the warning shows, and can be closed.
  }
}

export function StudioApp() {
  const [config] = useState(() => {
    if (!sanityProject()) snoozeProtocolWarning()
    return studioConfig(sanityProject())
  })
  return <Studio config={config} unstable_globalStyles />
}
