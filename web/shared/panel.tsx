import { useEffect, useRef, type ReactNode } from 'react'
import { Icon } from './icon.tsx'
import styles from './panel.module.css'

interface Props {
  icon: string
  title: string
  text?: string
  /** For a panel that replaces another: the heading takes the focus, and so is read out. */
  takesFocus?: boolean
  /** Other ways to go, shown below the card. */
  links?: ReactNode
  children?: ReactNode
}

/** One task in a narrow card. */
export function Panel({ icon, title, text, takesFocus, links, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    if (!takesFocus) return
    scrollTo(0, 0)
    heading.current?.focus({ preventScroll: true })
  }, [takesFocus, title])

  return (
    <div className={styles.page}>
      <div className={styles.panel}>
        <div className={styles.head}>
          <span className={styles.badge}>
            <Icon path={icon} size={28} />
          </span>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {text && <p>{text}</p>}
        </div>
        {children}
      </div>
      {links && <div className={styles.links}>{links}</div>}
    </div>
  )
}

export const stack = styles.stack
