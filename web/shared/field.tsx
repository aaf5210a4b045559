import OutlinedInput, { type OutlinedInputProps } from '@mui/material/OutlinedInput'
import { useId } from 'react'
import styles from './field.module.css'

export interface FieldProps extends Omit<OutlinedInputProps, 'label' | 'error'> {
  label: string
  hint?: string
  /** What is wrong with the value. It replaces the hint. */
  fault?: string
}

/** The label stands above the box: a floating one would cover what was typed before hydration. */
export function Field({ label, hint, fault, ...input }: FieldProps) {
  const id = useId()
  const note = fault ?? hint
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      <OutlinedInput id={id} error={Boolean(fault)} aria-describedby={note && `${id}-note`} {...input} />
      {note && (
        <p
          key={note}
          id={`${id}-note`}
          className={fault ? styles.fault : styles.hint}
          role={fault && 'alert'}
        >
          {note}
        </p>
      )}
    </div>
  )
}
