import { useId, useState, type ComponentProps, type ReactNode } from 'react'
import { shortestStaffPassword } from '#core/api/staff-routes.ts'
import { longestName, longestPassword } from '#core/validation.ts'

export function Field({
  label,
  hint,
  type,
  ...input
}: ComponentProps<'input'> & { label: string; hint?: string }) {
  const id = useId()
  const [revealed, setRevealed] = useState(false)
  return (
    <div className="entrance-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        required
        type={revealed ? 'text' : type}
        aria-describedby={hint && `${id}-hint`}
        {...input}
      />
      {type === 'password' && (
        <button type="button" aria-controls={id} onClick={() => setRevealed(!revealed)}>
          {revealed ? 'Hide' : 'Show'}
        </button>
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  )
}

export const NameField = () => (
  <Field label="Your name" name="name" autoComplete="name" maxLength={longestName} />
)

export const NewPasswordField = () => (
  <Field
    label="Password"
    hint={`At least ${shortestStaffPassword} characters.`}
    name="password"
    type="password"
    autoComplete="new-password"
    minLength={shortestStaffPassword}
    maxLength={longestPassword}
  />
)

interface FormProps {
  action: string
  onSubmit: (read: (name: string) => string) => Promise<void>
  children: ReactNode
}

export function Form({ action, onSubmit, children }: FormProps) {
  const [pending, setPending] = useState(false)
  const [fault, setFault] = useState<string>()

  function submit(values: FormData) {
    setPending(true)
    setFault(undefined)
    onSubmit((name) => values.get(name) as string).catch((error: Error) => {
      // The API puts the field's name first, for scripts.
      setFault(error.message.replace(/(^|\. )(name|email|password): /g, '$1'))
      setPending(false)
    })
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        if (!pending) submit(new FormData(event.currentTarget))
      }}
    >
      {children}
      {fault && <div role="alert">{fault}</div>}
      <button type="submit" className="entrance-action" aria-disabled={pending}>
        {action}
      </button>
    </form>
  )
}
