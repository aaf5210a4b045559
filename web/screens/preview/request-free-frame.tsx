import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import styles from '../sale-frame.module.css'

interface Props {
  screen: string
  /** Called in place of a payment, or of sending a form. */
  onRequest(): void
  onView(): void
  children: ReactNode
}

/** A sale screen's frame that takes the taps which would have asked the server for something. */
export function RequestFreeFrame({ screen, onRequest, onView, children }: Props) {
  const frame = useRef<HTMLDivElement>(null)
  const take = useEffectEvent((event: Event) => {
    const isRequest =
      event.type === 'submit' ||
      (event.target as Element).closest('[data-action="pay"],[data-action="accept"]')
    if (!isRequest) return
    event.preventDefault()
    event.stopPropagation()
    onRequest()
  })
  // The browser's own listeners, which run after click-to-edit has had its chance and before React's.
  useEffect(() => {
    const listening = new AbortController()
    for (const type of ['click', 'submit'])
      frame.current?.addEventListener(type, (event) => take(event), { signal: listening.signal })
    return () => listening.abort()
  }, [])
  const reportView = useEffectEvent(onView)
  // After the quiz's own last event.
  useEffect(() => queueMicrotask(() => reportView()), [])
  return (
    <div ref={frame} className={styles.frame} data-screen={screen}>
      {children}
    </div>
  )
}
