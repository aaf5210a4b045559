import styles from './preview.module.css'

interface Props {
  title?: string | undefined
  text: string
  /** Above a draft that stays on show. */
  isBanner?: boolean
}

export function PreviewNotice({ title, text, isBanner }: Props) {
  return (
    <div className={isBanner ? styles.banner : styles.notice} role="status">
      {title && <h1>{title}</h1>}
      <p>{text}</p>
    </div>
  )
}
