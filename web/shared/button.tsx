import type { ComponentProps } from 'react'
import { classNames } from './class-names.ts'
import styles from './button.module.css'

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet'
  /** A button fills its row unless it is compact. */
  compact?: boolean
}

const classOf = ({ variant = 'primary', compact }: Look, className?: string) =>
  classNames(styles.button, styles[variant], compact && styles.compact, className)

/** A `busy` button keeps its focus and its label, shows a spinner and ignores taps. */
export function Button({
  variant,
  compact,
  busy,
  className,
  children,
  onClick,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      className={classOf({ variant, compact }, className)}
      aria-busy={busy || undefined}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {children}
    </button>
  )
}

export function ButtonLink({ variant, compact, className, children, ...rest }: Look & ComponentProps<'a'>) {
  return (
    <a className={classOf({ variant, compact }, className)} {...rest}>
      {children}
    </a>
  )
}
