import { useEffect, useEffectEvent, useState } from 'react'
import type { SaleScreen } from '#core/addresses.ts'
import { sessionStore } from '#web/shared/storage.ts'

/** Holds the funnel's id. Stored, because some in-app browsers load the page afresh on Back. */
const openKey = 'checkout_open'

/**
 * Our close button and the browser's Back both come down to this: the checkout was on show, and is not.
 * True until the server has said whether the discount page follows.
 */
export function useCheckoutClosing(
  funnelId: string,
  position: SaleScreen | undefined,
  countsEarlierPage: boolean,
  reportClosed: () => Promise<{ show_discount: boolean } | undefined>,
  showDiscount: () => void,
): boolean {
  const [wasOpen, setWasOpen] = useState(() => countsEarlierPage && sessionStore.get(openKey) === funnelId)
  if (position === 'checkout' && !wasOpen) setWasOpen(true)
  const isClosing = wasOpen && position !== undefined && position !== 'checkout'
  useEffect(() => sessionStore.set(openKey, wasOpen ? funnelId : undefined), [wasOpen, funnelId])

  const report = useEffectEvent(reportClosed)
  const onDiscount = useEffectEvent(showDiscount)
  useEffect(() => {
    if (!isClosing) return undefined
    let isCurrent = true
    void report().then((answer) => {
      if (!isCurrent) return
      if (answer?.show_discount) onDiscount()
      setWasOpen(false)
    })
    return () => void (isCurrent = false)
  }, [isClosing])

  return isClosing
}
