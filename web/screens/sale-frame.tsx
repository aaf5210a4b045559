import { Suspense, useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import type { SaleScreen } from '#core/addresses.ts'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { useT } from '#web/shared/page-context.tsx'
import type { SaleProps } from './sale-props.ts'
import styles from './sale-frame.module.css'
import gateStyles from './sale-gate.module.css'

export function Waiting({ error, onRetry }: { error?: unknown; onRetry?(): unknown }) {
  const t = useT()
  if (!error) return <div className={gateStyles.waiting} role="status" aria-label={t('shell.loading')} />
  return (
    <div className={styles.failure}>
      <ErrorNotice error={error} onRetry={onRetry} />
    </div>
  )
}

/** An address that the visitor's state does not lead to is replaced by their real position. */
export function useGuard({ screen, navigate }: SaleProps, position: SaleScreen | undefined) {
  const correct = useEffectEvent((to: SaleScreen) => navigate(to, { replace: true }))
  useEffect(() => {
    if (position && position !== screen) correct(position)
  }, [position, screen])
}

interface Props {
  screen: SaleScreen
  onView(): void
  children: ReactNode
}

function Arrived({ screen, onView, children }: Props) {
  const frame = useRef<HTMLDivElement>(null)
  const reportView = useEffectEvent(onView)
  useEffect(() => {
    scrollTo(0, 0)
    frame.current?.focus({ preventScroll: true })
    reportView()
  }, [])
  return (
    <div ref={frame} className={styles.frame} data-screen={screen} tabIndex={-1}>
      {children}
    </div>
  )
}

/** Marks a screen, once its code has loaded, and starts the reader and the keyboard at its top. Give it a key. */
export function SaleFrame(props: Props) {
  return (
    <Suspense fallback={<Waiting />}>
      <Arrived {...props} />
    </Suspense>
  )
}
