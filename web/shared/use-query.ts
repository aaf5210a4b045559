import { useSyncExternalStore } from 'react'

const never = () => () => {}

/** A query parameter: empty when absent, and undefined in the cached HTML, which is the same for every address. */
export const useQuery = (name: string): string | undefined =>
  useSyncExternalStore(
    never,
    () => readQuery(name),
    () => undefined,
  )

export const readQuery = (name: string): string => new URLSearchParams(location.search).get(name) ?? ''
