'use client'

import { useState } from 'react'
import { mailSignInLink } from '#web/shared/auth/mail-actions.ts'
import { ExpiredLink } from '#web/shared/auth/mail-request.tsx'
import { Button } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { Form } from '#web/shared/form.tsx'
import { accountIcon, lockIcon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Panel, stack } from '#web/shared/panel.tsx'
import { PasswordField, usePasswordCheck } from '#web/shared/password-field.tsx'
import { useAction } from '#web/shared/ui-slice.ts'
import { useFaults } from '#web/shared/use-faults.ts'
import { readQuery, useQuery } from '#web/shared/use-query.ts'
import { openLink } from './auth-actions.ts'
import { BackToSignIn } from './back-to-sign-in.tsx'
import { useEntry } from './use-entry.ts'

/** The link is spent by a tap and never by loading the page, since mail scanners open links and run scripts. */
export function LinkScreen() {
  const t = useT()
  const token = useQuery('token')
  const { enter, isEntering } = useEntry()
  const link = useAction(openLink)
  const faults = useFaults()
  const checkPassword = usePasswordCheck()
  const [passwordFor, setPasswordFor] = useState<string>()

  async function send(valueOf: (name: string) => string) {
    const password = passwordFor && valueOf('password')
    if (password !== undefined && !faults.accept({ password: checkPassword(password) })) return
    const answer = await link.run({ token: readQuery('token'), password })
    if (answer?.status === 'signed_in') enter(answer.has_password ? '/account' : '/account#password')
    else if (answer) setPasswordFor(answer.email)
  }

  return (
    <div data-screen="link">
      {token === '' || link.error?.failure === 'tokenIssue' ? (
        <ExpiredLink action={mailSignInLink} links={<BackToSignIn />} />
      ) : (
        <Panel
          takesFocus={Boolean(passwordFor)}
          icon={passwordFor ? lockIcon : accountIcon}
          title={t(passwordFor ? 'auth.linkPasswordTitle' : 'auth.linkTitle')}
          text={t(passwordFor ? 'auth.linkPasswordText' : 'auth.linkText', { email: passwordFor })}
        >
          <Form className={stack} onSend={send}>
            {passwordFor && (
              <>
                <input hidden readOnly autoComplete="username" value={passwordFor} />
                <PasswordField autoComplete="current-password" {...faults.field('password')} />
              </>
            )}
            <ErrorNotice error={link.error} />
            <Button type="submit" data-action="next" busy={link.isPending || isEntering}>
              {t('auth.continue')}
            </Button>
          </Form>
        </Panel>
      )}
    </div>
  )
}
