import type { Fact } from '#core/model/quiz.ts'
import { useFill } from './copy-text.tsx'
import styles from './fact-grid.module.css'

/** A fact whose placeholder has no answer is left out. */
export function FactGrid({ facts }: { facts: Fact[] }) {
  const fill = useFill()
  const filled = facts
    .map((fact) => ({ ...fact, value: fill(fact.value).trim() }))
    .filter((fact) => fact.value)
  if (filled.length === 0) return null
  return (
    <dl className={styles.facts}>
      {filled.map((fact, index) => (
        <div key={index} className={fact.value.length > 40 ? styles.wide : undefined}>
          <dt>
            {fact.emoji && <span aria-hidden="true">{fact.emoji}</span>}
            <span>{fact.label}</span>
          </dt>
          <dd>{fact.value}</dd>
        </div>
      ))}
    </dl>
  )
}
