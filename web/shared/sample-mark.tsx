import { useT } from './page-context.tsx'
import styles from './social-proof.module.css'

/** Says that a review or a figure is starter content and not a real one. */
export function SampleMark() {
  return <span className={styles.sample}>{useT()('shell.sample')}</span>
}
