import './own-origin.ts'
import { createRoot } from 'react-dom/client'
import { callApi } from './api.ts'
import { Entrance, Unreachable } from './sign-in/entrance.tsx'
import { Join } from './sign-in/join.tsx'
import './sign-in/sign-in.css'
import { loadConnection } from './store/connection.ts'

const root = createRoot(document.getElementById('studio') ?? document.body)

// The Studio is megabytes of script, which the sign-in form does not wait for.
async function openStudio() {
  root.render(<output className="entrance entrance-loading">Opening the Studio…</output>)
  if (/^\/studio\/(setup|join)/.test(location.pathname)) history.replaceState(null, '', '/studio')
  const [{ StudioApp }] = await Promise.all([import('./studio-app.tsx'), loadConnection()])
  root.render(<StudioApp />)
}

const onSignedIn = () => void openStudio().catch(showFailure)

async function start() {
  // Whoever is signed in here, the link may be for someone else.
  if (location.pathname === '/studio/join') return root.render(<Join onSignedIn={onSignedIn} />)
  const { member, needs_setup } = await callApi('GET /admin/session')
  if (member) await openStudio()
  else root.render(<Entrance needsSetup={needs_setup} onSignedIn={onSignedIn} />)
}

const showFailure = () => root.render(<Unreachable />)

start().catch(showFailure)
