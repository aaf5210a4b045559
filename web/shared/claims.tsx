import type { Claim } from '#core/model/copy.ts'
import { SampleMark } from './sample-mark.tsx'
import { useGenuine } from './use-genuine.ts'
import styles from './social-proof.module.css'

export function Claims({ claims }: { claims: Claim[] }) {
  const shown = claims.filter(useGenuine())
  if (shown.length === 0) return null
  return (
    <ul className={styles.claims}>
      {shown.map((claim, index) => (
        <li key={index}>
          <strong>{claim.value}</strong>
          <span>{claim.label}</span>
          {claim.sample && <SampleMark />}
        </li>
      ))}
    </ul>
  )
}
