import NativeSelect from '@mui/material/NativeSelect'
import OutlinedInput from '@mui/material/OutlinedInput'
import { useId } from 'react'
import styles from './field.module.css'

interface Props {
  name: string
  label: string
  options: { value: string; text: string }[]
  value: string
  onChange(value: string): void
}

/** Opens the device's own picker. */
export function SelectField({ label, options, onChange, ...select }: Props) {
  const id = useId()
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      <NativeSelect
        id={id}
        input={<OutlinedInput sx={{ '& svg': { right: 12 } }} />}
        onChange={(event) => onChange(event.target.value)}
        {...select}
      >
        {options.map(({ value, text }) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </NativeSelect>
    </div>
  )
}
