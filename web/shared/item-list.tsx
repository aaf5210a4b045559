import type { ListItem } from '#core/model/copy.ts'
import { useFill } from './copy-text.tsx'
import { checkIcon, Icon } from './icon.tsx'
import { Picture } from './picture.tsx'
import styles from './item-list.module.css'

export function ItemList({ items }: { items: ListItem[] }) {
  const fill = useFill()
  return (
    <ul className={styles.list}>
      {items.map((item, index) => (
        <li key={index}>
          <span className={styles.badge} aria-hidden="true">
            {item.image ? (
              <Picture image={item.image} width={44} />
            ) : (
              (item.emoji ?? <Icon path={checkIcon} />)
            )}
          </span>
          <div>
            <strong>{fill(item.title)}</strong>
            {item.text && <p>{fill(item.text)}</p>}
          </div>
        </li>
      ))}
    </ul>
  )
}
