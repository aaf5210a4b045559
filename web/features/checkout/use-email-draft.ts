import { useRef, useState } from 'react'
import { isApiError } from '#core/api/errors.ts'
import { isEmail, normaliseEmail } from '#core/validation.ts'

export type EmailDraft = ReturnType<typeof useEmailDraft>

/** The address as typed in the checkout. Nothing is ordered until `confirm` has stored it. */
export function useEmailDraft(saved: string, changeEmail: (email: string) => Promise<void>) {
  const [text, setText] = useState(saved)
  const [fault, setFault] = useState<'emailInvalid' | 'emailNotSaved' | 'emailThrottled'>()
  const input = useRef<HTMLInputElement>(null)
  const stored = useRef({ email: normaliseEmail(saved), isSaved: Promise.resolve(true) })

  // Leaving the field and tapping Pay both ask for this, and share one request.
  function store(email: string): Promise<boolean> {
    if (stored.current.email === email) return stored.current.isSaved
    const isSaved = stored.current.isSaved
      .then(() => changeEmail(email))
      .then(
        () => true,
        (error: unknown) => {
          stored.current.email = ''
          setFault(isApiError(error, 'throttled') ? 'emailThrottled' : 'emailNotSaved')
          return false
        },
      )
    stored.current = { email, isSaved }
    return isSaved
  }

  function type(typed: string) {
    setText(typed)
    setFault(undefined)
  }

  function keep(typed: string) {
    const email = normaliseEmail(typed)
    if (isEmail(email)) void store(email)
  }

  async function confirm(): Promise<string | undefined> {
    const email = normaliseEmail(text)
    setFault(isEmail(email) ? undefined : 'emailInvalid')
    if (isEmail(email) && (await store(email))) return email
    input.current?.focus()
    return undefined
  }

  return { text, fault, input, type, keep, confirm }
}
