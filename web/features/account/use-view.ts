import { useSyncExternalStore } from 'react'

// The account's tasks live in the address's fragment, so that Back and reload work with no further page load.

export type View = 'password' | 'email' | 'erase' | 'card' | `cancel/${string}`

const listeners = new Set<() => void>()
let wasOpenedHere = false

function subscribe(listener: () => void) {
  listeners.add(listener)
  addEventListener('hashchange', listener)
  return () => {
    listeners.delete(listener)
    removeEventListener('hashchange', listener)
  }
}

export function openView(view: View) {
  wasOpenedHere = true
  location.hash = view
  // `hashchange` comes a moment later, which is time enough for a second tap.
  for (const listener of listeners) listener()
}

export function closeView() {
  if (!location.hash) return
  if (wasOpenedHere) history.back()
  else location.replace('#')
  wasOpenedHere = false
}

export const useView = (): string =>
  useSyncExternalStore(
    subscribe,
    () => location.hash.slice(1),
    () => '',
  )
