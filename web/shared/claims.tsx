import type { Claim } from '#core/model/copy.ts'
import { SampleMark } from './sample-mark.tsx'
import styles from './social-proof.module.css'

export function Claims({ claims }: { claims: Claim[] }) {
  if (claims.length === 0) return null
  return (
    <ul className={styles.claims}>
      {claims.map((claim, index) => (
        <li key={index}>
          <strong>{claim.value}</strong>
          <span>{claim.label}</span>
          {claim.sample && <SampleMark />}
        </li>
      ))}
    </ul>
  )
}
