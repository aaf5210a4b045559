import { parseAddress, type Place } from '#core/addresses.ts'

export interface Entry {
  place: Place
  /** The step shown by the entry before this one, if it is ours. */
  from?: string | undefined
}

/** The entry's own state comes first: the landing keeps the ad's address even once it stands for a step. */
export function currentEntry(): Entry {
  const address = parseAddress(location.pathname)
  const state = history.state as { funnel?: Entry } | null
  return state?.funnel ?? { place: address.kind === 'flow' ? address.place : { screen: 'quiz' } }
}

/** Past Next's patched methods: its router would want a server round trip for each of these addresses. */
export function writeEntry(how: 'pushState' | 'replaceState', entry: Entry, url?: string): void {
  History.prototype[how].call(history, { funnel: entry }, '', url)
}

const listeners = new Set<(entry: Entry) => void>()

// Next's own listener is kept out, since it reloads the page on an entry that it did not make. Chromium calls
// the window's listeners in the order they were added, capturing or not, so ours is added before Next mounts.
if (typeof window !== 'undefined') {
  addEventListener('popstate', (event) => {
    if (listeners.size > 0) event.stopImmediatePropagation()
    for (const listener of listeners) listener(currentEntry())
  })
}

export function onEntryChange(listener: (entry: Entry) => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}
