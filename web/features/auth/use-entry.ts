import { useCallback, useState } from 'react'
import { pathOnThisSite } from '#web/shared/auth/guards.ts'
import { usePage } from '#web/shared/page-context.tsx'
import { readQuery } from '#web/shared/use-query.ts'

/** Leads a visitor who is now signed in to `?next=` or the account, and takes this page out of the history. */
export function useEntry() {
  const { href } = usePage()
  const [isEntering, setEntering] = useState(false)
  const enter = useCallback(
    (home = '/account') => {
      setEntering(true)
      location.replace(pathOnThisSite(readQuery('next')) ?? href(home))
    },
    [href],
  )
  return { enter, isEntering }
}
