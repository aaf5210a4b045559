import type { ReactNode } from 'react'
import styles from './message-screen.module.css'

interface Props {
  screen: string
  symbol: string
  heading: string
  text: string
  /** The way forward. */
  children: ReactNode
}

/** A whole screen that says one thing, such as "page not found". */
export function MessageScreen({ screen, symbol, heading, text, children }: Props) {
  return (
    <section className={styles.screen} data-screen={screen}>
      <span className={styles.symbol} aria-hidden="true">
        {symbol}
      </span>
      <h1>{heading}</h1>
      <p>{text}</p>
      {children}
    </section>
  )
}
