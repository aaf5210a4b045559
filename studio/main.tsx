import './own-origin.ts'
import { createRoot } from 'react-dom/client'
import { callApi } from './api.ts'
import { Entrance, Unreachable } from './sign-in/entrance.tsx'
import './sign-in/sign-in.css'

const root = createRoot(document.getElementById('studio') ?? document.body)

// The Studio is megabytes of script, which the sign-in form does not wait for.
async function openStudio() {
  root.render(<output className="entrance entrance-loading">Opening the Studio…</output>)
  if (location.pathname.startsWith('/studio/setup')) history.replaceState(null, '', '/studio')
  const { StudioApp } = await import('./studio-app.tsx')
  root.render(<StudioApp />)
}

async function start() {
  const { member, needs_setup } = await callApi('GET /admin/session')
  if (member) await openStudio()
  else
    root.render(<Entrance needsSetup={needs_setup} onSignedIn={() => void openStudio().catch(showFailure)} />)
}

const showFailure = () => root.render(<Unreachable />)

start().catch(showFailure)
