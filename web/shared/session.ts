import { useSyncExternalStore } from 'react'
import { localStore } from './storage.ts'

const tokenKey = 'refreshToken'
const listeners = new Set<() => void>()

export const refreshToken = (): string | undefined => localStore.get(tokenKey)

export function setRefreshToken(token: string | undefined): void {
  localStore.set(tokenKey, token)
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void) {
  listeners.add(listener)
  addEventListener('storage', listener)
  return () => {
    listeners.delete(listener)
    removeEventListener('storage', listener)
  }
}

/** With storage blocked, a session can outlive its token in the cookie: only the server knows for sure. */
export const useHasToken = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => Boolean(refreshToken()),
    () => false,
  )
