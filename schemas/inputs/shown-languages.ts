import { useSyncExternalStore } from 'react'
import { lastResortLanguage } from '#core/content/languages.ts'

const storageKey = 'funnelwright.shown-languages'
const watchers = new Set<() => void>()

function stored(): string[] {
  try {
    return localStorage.getItem(storageKey)?.split(',') ?? [lastResortLanguage]
  } catch {
    return [lastResortLanguage]
  }
}

let shown: string[] | undefined
const current = () => (shown ??= stored())

function subscribe(watcher: () => void) {
  watchers.add(watcher)
  return () => watchers.delete(watcher)
}

/** The languages that this editor works in, the latest choice first. */
export const useShownLanguages = (): string[] => useSyncExternalStore(subscribe, current)

export function showLanguage(language: string, isShown: boolean): void {
  shown = [...(isShown ? [language] : []), ...current().filter((each) => each !== language)]
  for (const watcher of watchers) watcher()
  try {
    localStorage.setItem(storageKey, shown.join())
  } catch {
    // Without storage the choice lasts until the Studio is loaded again.
  }
}
