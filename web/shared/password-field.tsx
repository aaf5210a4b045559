import IconButton from '@mui/material/IconButton'
import { useState } from 'react'
import { longestPassword, passwordFault } from '#core/validation.ts'
import { Field, type FieldProps } from './field.tsx'
import { Icon } from './icon.tsx'
import { usePage, useT } from './page-context.tsx'

const eyeIcon =
  'M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z'
const crossedEyeIcon = `${eyeIcon}M4 4l16 16`

/** Gives the sentence that says what is wrong with a new password, or undefined when nothing is. */
export function usePasswordCheck() {
  const t = useT()
  const { passwordMinLength } = usePage()
  return (password: string): string | undefined => {
    if (!password) return t('auth.passwordMissing')
    const fault = passwordFault(password, passwordMinLength)
    return fault && t(`auth.${fault}`, { count: fault === 'tooLong' ? longestPassword : passwordMinLength })
  }
}

interface Props extends Partial<FieldProps> {
  /** With `new-password` the field states the rules. */
  autoComplete: 'current-password' | 'new-password'
}

export function PasswordField({ label, ...field }: Props) {
  const t = useT()
  const { passwordMinLength } = usePage()
  const [isShown, setShown] = useState(false)
  const rules =
    passwordMinLength > 1 ? t('auth.rulesWithLength', { count: passwordMinLength }) : t('auth.rules')
  return (
    <Field
      name="password"
      type={isShown ? 'text' : 'password'}
      label={label ?? t('auth.password')}
      hint={field.autoComplete === 'new-password' ? rules : undefined}
      required
      inputProps={{ autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false }}
      endAdornment={
        <IconButton
          edge="end"
          aria-label={t(isShown ? 'auth.hide' : 'auth.show')}
          onClick={() => setShown(!isShown)}
          sx={{ p: '10px', color: 'text.secondary' }}
        >
          <Icon path={isShown ? crossedEyeIcon : eyeIcon} />
        </IconButton>
      }
      {...field}
    />
  )
}
