import type { ComponentProps } from 'react'
import { classNames } from './class-names.ts'
import { checkIcon, Icon, infoIcon } from './icon.tsx'
import styles from './notice.module.css'

const alertIcon = 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 8v5M12 16v.01'
const icons = { info: infoIcon, success: checkIcon, warning: alertIcon, error: alertIcon }

interface Props extends ComponentProps<'div'> {
  tone?: keyof typeof icons
  /** A path that replaces the tone's icon. */
  icon?: string
  title?: string
  text?: string
}

/** A tinted message. `children` are its links or buttons. */
export function Notice({
  tone = 'info',
  icon = icons[tone],
  title,
  text,
  children,
  className,
  ...rest
}: Props) {
  return (
    <div className={classNames(styles.notice, styles[tone], className)} {...rest}>
      <Icon path={icon} size={22} className={styles.icon} />
      <div className={styles.body}>
        {title && <p className={styles.title}>{title}</p>}
        {text && <p>{text}</p>}
        {children}
      </div>
    </div>
  )
}
