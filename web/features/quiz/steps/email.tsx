import { useEffect, useRef, useState } from 'react'
import { isApiError } from '#core/api/errors.ts'
import type { Copy } from '#core/model/copy.ts'
import { emailAnswer, type EmailBox } from '#core/steps/email.ts'
import { isEmail } from '#core/validation.ts'
import { NetworkError } from '#web/shared/api.ts'
import { CopyText } from '#web/shared/copy-text.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { Fault, NextButton, SmallPrint, StepHeading, StepImage } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'
import styles from './forms.module.css'

function failureKey(error: unknown): string {
  if (error instanceof NetworkError) return 'quiz.offline'
  return isApiError(error, 'throttled') ? 'quiz.tooManyTries' : 'quiz.notSaved'
}

/** The spelling lists are no part of the landing page. Without them the step works all the same. */
function useSuggestion(typed: string): string | undefined {
  const [speller, setSpeller] = useState<{ suggestEmail(typed: string): string | undefined }>()
  useEffect(() => {
    import('#web/shared/email-suggestion.ts').then(setSpeller, () => {})
  }, [])
  return speller?.suggestEmail(typed)
}

export function Email({ step, answer, submit, register }: StepViewProps<'email'>) {
  const t = useT()
  const { href } = usePage()
  const field = useRef<HTMLInputElement>(null)
  const [typed, setTyped] = useState(answer?.value ?? '')
  const [ticked, setTicked] = useState(answer?.options ?? [])
  const [hasTried, setHasTried] = useState(false)
  const [isSending, setIsSending] = useState(false)
  const [failure, setFailure] = useState<string>()
  const [knownAddress, setKnownAddress] = useState<string>()

  const next = emailAnswer(step.id, typed, ticked)
  const isAddress = isEmail(typed.trim())
  const lacksConsent = Boolean(step.consentText) && !ticked.includes('consent')
  const suggestion = useSuggestion(isAddress || hasTried ? typed : '')

  async function send() {
    setHasTried(true)
    setFailure(undefined)
    if (!isAddress) field.current?.focus()
    if (!isAddress || lacksConsent || isSending) return
    if (knownAddress === next.value) return submit(next)
    setIsSending(true)
    try {
      if ((await register(next)).hasAccount) setKnownAddress(next.value)
      // Unless the visitor has gone back in the meantime.
      else if (field.current) submit(next)
    } catch (error) {
      setFailure(t(failureKey(error)))
    }
    setIsSending(false)
  }

  const box = (name: EmailBox, copy: Copy | undefined) =>
    copy && (
      <label className={styles.box}>
        <input
          type="checkbox"
          name={name}
          required={name === 'consent'}
          checked={ticked.includes(name)}
          onChange={({ target }) =>
            setTicked(target.checked ? [...ticked, name] : ticked.filter((each) => each !== name))
          }
        />
        <span>
          <CopyText copy={copy} />
        </span>
      </label>
    )

  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        void send()
      }}
    >
      <StepImage step={step} />
      <StepHeading step={step} />
      <div className={styles.field}>
        <label htmlFor="email">{t('quiz.emailLabel')}</label>
        <input
          ref={field}
          id="email"
          name="email"
          type="email"
          autoComplete={step.autocomplete}
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="next"
          placeholder={step.placeholder}
          required
          aria-invalid={hasTried && !isAddress}
          aria-describedby="email-notes"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <div id="email-notes" className={styles.notes} aria-live="polite">
          {hasTried && !isAddress && <Fault>{t('quiz.emailInvalid')}</Fault>}
          {suggestion && (
            <button type="button" className={styles.suggestion} onClick={() => setTyped(suggestion)}>
              {t('quiz.emailSuggestion', { email: suggestion })}
            </button>
          )}
          {knownAddress === next.value && (
            <p className={styles.known}>
              <span>{t('quiz.accountExists')}</span> <a href={href('/sign-in')}>{t('shell.signIn')}</a>
            </p>
          )}
        </div>
      </div>
      <div className={styles.boxes}>
        {box('consent', step.consentText)}
        {box('marketing', step.marketingText)}
      </div>
      <SmallPrint copy={step.privacyNote} />
      <NextButton
        step={step}
        type="submit"
        busy={isSending}
        fault={hasTried && isAddress && lacksConsent ? t('quiz.consentMissing') : failure}
      />
    </form>
  )
}
