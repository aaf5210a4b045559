import styles from './detail-list.module.css'

/** Labels with a sentence or two each. A row without a value is left out. */
export function DetailList({ rows }: { rows: [label: string, value: string | false | undefined][] }) {
  return (
    <dl className={styles.list}>
      {rows.map(
        ([label, value], index) =>
          value && (
            <div key={index}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}
