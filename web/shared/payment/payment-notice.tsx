import { useEffect, useRef, type ComponentProps } from 'react'
import { Notice } from '../notice.tsx'

/** Read out and brought into view, since the buyer's eyes are on the pay button. */
export function PaymentNotice(props: ComponentProps<typeof Notice>) {
  const notice = useRef<HTMLDivElement>(null)
  useEffect(() => {
    notice.current?.scrollIntoView({ block: 'nearest' })
  }, [])
  return <Notice ref={notice} role="alert" {...props} />
}
