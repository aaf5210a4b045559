'use client'

import { useEffect, useState, type MouseEvent } from 'react'
import { normaliseEmail } from '#core/validation.ts'
import { loadCurrentUser, useAuth } from '#web/shared/auth/auth-slice.ts'
import { EmailField, useEmailCheck } from '#web/shared/auth/email-field.tsx'
import { hasAccountToShow } from '#web/shared/auth/guards.ts'
import { mailSignInLink } from '#web/shared/auth/mail-actions.ts'
import { MailSent } from '#web/shared/auth/mail-sent.tsx'
import { Button } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { Form } from '#web/shared/form.tsx'
import { accountIcon } from '#web/shared/icon.tsx'
import { Notice } from '#web/shared/notice.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { Panel, stack } from '#web/shared/panel.tsx'
import { PasswordField } from '#web/shared/password-field.tsx'
import { funnelHome } from '#web/shared/saved-progress.ts'
import { useAppDispatch } from '#web/shared/store.ts'
import { useAction } from '#web/shared/ui-slice.ts'
import { useFaults } from '#web/shared/use-faults.ts'
import { signIn } from './auth-actions.ts'
import { useEntry } from './use-entry.ts'
import styles from './sign-in.module.css'

function SignInPanel({ takesFocus, onMailed }: { takesFocus: boolean; onMailed(email: string): void }) {
  const t = useT()
  const { href, language } = usePage()
  const dispatch = useAppDispatch()
  const { user } = useAuth()
  const { enter, isEntering } = useEntry()
  const attempt = useAction(signIn)
  const mail = useAction(mailSignInLink)
  const faults = useFaults()
  const checkEmail = useEmailCheck()
  const isKnown = user && hasAccountToShow(user)

  useEffect(() => void dispatch(loadCurrentUser()), [dispatch])
  useEffect(() => {
    if (isKnown) enter()
  }, [isKnown, enter])

  async function send(valueOf: (name: string) => string) {
    const login = normaliseEmail(valueOf('email'))
    const password = valueOf('password')
    const found = { email: checkEmail(login), password: password ? undefined : t('auth.passwordMissing') }
    if (faults.accept(found) && (await attempt.run({ login, password }))) enter()
  }

  async function mailLink({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>) {
    const login = normaliseEmail(form?.querySelector<HTMLInputElement>('[name=email]')?.value ?? '')
    if (faults.accept({ email: checkEmail(login) }) && (await mail.run({ login, language }))) onMailed(login)
  }

  return (
    <Panel
      takesFocus={takesFocus}
      icon={accountIcon}
      title={t('auth.signInTitle')}
      text={t('auth.signInText')}
      links={
        <>
          <a href={href('/flow/default')}>{t('auth.newHere')}</a>
          <a href={href('/cancel')}>{t('auth.cancelInstead')}</a>
        </>
      }
    >
      {user && !isKnown && (
        <Notice
          role="status"
          title={t('auth.noPlanTitle')}
          text={t('auth.noPlanText', { email: user.email })}
        >
          <a href={href(funnelHome())}>{t('auth.noPlanAction')}</a>
        </Notice>
      )}
      <Form className={stack} onSend={send}>
        <EmailField {...faults.field('email')} />
        <PasswordField autoComplete="current-password" {...faults.field('password')} />
        <a className={styles.forgot} href={href('/recover')}>
          {t('auth.forgot')}
        </a>
        <ErrorNotice error={attempt.error} />
        <Button type="submit" data-action="next" busy={attempt.isPending || isEntering}>
          {t('auth.signIn')}
        </Button>
        <p className={styles.or}>{t('auth.or')}</p>
        <ErrorNotice error={mail.error} />
        <Button variant="secondary" data-action="mail-link" busy={mail.isPending} onClick={mailLink}>
          {t('auth.mailLink')}
        </Button>
      </Form>
    </Panel>
  )
}

export function SignInScreen() {
  const [sentTo, setSentTo] = useState<string>()
  return (
    <div data-screen="sign-in">
      {sentTo ? (
        <MailSent action={mailSignInLink} email={sentTo} onBack={() => setSentTo('')} />
      ) : (
        <SignInPanel takesFocus={sentTo === ''} onMailed={setSentTo} />
      )}
    </div>
  )
}
