import { useEffect, useRef } from 'react'
import { isEmail, normaliseEmail } from '#core/validation.ts'
import { Field, type FieldProps } from '../field.tsx'
import { useT } from '../page-context.tsx'
import { sessionStore } from '../storage.ts'

const typedKey = 'typed_email'

export function useEmailCheck() {
  const t = useT()
  return (typed: string) => (isEmail(normaliseEmail(typed)) ? undefined : t('auth.emailInvalid'))
}

export const forgetTypedEmail = () => sessionStore.remove(typedKey)

/** What is typed follows the visitor between sign-in, recovery and cancelling, without entering an address bar. */
export function EmailField(field: Partial<FieldProps>) {
  const t = useT()
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    if (input.current && !input.current.value) input.current.value = sessionStore.get(typedKey) ?? ''
  }, [])
  return (
    <Field
      name="email"
      type="email"
      autoComplete="email"
      label={t('auth.email')}
      required
      inputRef={input}
      inputProps={{ autoCapitalize: 'none', spellCheck: false }}
      onInput={() => sessionStore.set(typedKey, input.current?.value)}
      {...field}
    />
  )
}
