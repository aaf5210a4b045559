import { useEffect } from 'react'
import useSWR from 'swr'
import { loadCurrentUser, useAuth } from '#web/shared/auth/auth-slice.ts'
import { hasAccountToShow } from '#web/shared/auth/guards.ts'
import { isSignedOut } from '#web/shared/failure.ts'
import { usePage } from '#web/shared/page-context.tsx'
import { clearSavedProgress, hasSavedEmail } from '#web/shared/saved-progress.ts'
import { useAction } from '#web/shared/ui-slice.ts'
import { awaitsFirstPayment } from './no-plan-card.tsx'

/** Loads the signed-in buyer, keeps them fresh, and sends anyone else to sign in. */
export function useCurrentUser({ isInTask }: { isInTask: boolean }) {
  const { href } = usePage()
  const { user, subscription } = useAuth()
  const { run: reload, error } = useAction(loadCurrentUser)
  // A reload that fails clears the user, and would take a half-filled form with it.
  useSWR('current-user', () => reload(), {
    revalidateOnFocus: !isInTask,
    revalidateOnReconnect: !isInTask || !user,
    refreshInterval: user && !isInTask && awaitsFirstPayment(user) ? 10_000 : 0,
  })

  const isAnonymous = error && isSignedOut(error)
  const mustSignIn = isAnonymous || (user && !hasAccountToShow(user))
  useEffect(() => {
    if (isAnonymous && !hasSavedEmail()) clearSavedProgress()
    const task = location.hash && `?next=${encodeURIComponent(location.pathname + location.hash)}`
    if (mustSignIn) location.replace(href(`/sign-in${task}`))
  }, [isAnonymous, mustSignIn, href])

  return mustSignIn ? { reload } : { user, subscription, error, reload }
}
