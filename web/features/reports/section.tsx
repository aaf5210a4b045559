import { useId, type ReactNode } from 'react'
import { paragraphsOf } from '#core/reports/report-wording.ts'
import styles from './report.module.css'

export function Section({ title, children }: { title: string; children: ReactNode }) {
  const id = useId()
  return (
    <section className={styles.card} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  )
}

export const Paragraphs = ({ text }: { text: string }) =>
  paragraphsOf(text).map((paragraph, index) => <p key={index}>{paragraph}</p>)
