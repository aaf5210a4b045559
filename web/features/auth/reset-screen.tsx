'use client'

import { mailResetLink } from '#web/shared/auth/mail-actions.ts'
import { ExpiredLink } from '#web/shared/auth/mail-request.tsx'
import { Button } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { Form } from '#web/shared/form.tsx'
import { lockIcon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Panel, stack } from '#web/shared/panel.tsx'
import { PasswordField, usePasswordCheck } from '#web/shared/password-field.tsx'
import { useAction } from '#web/shared/ui-slice.ts'
import { useFaults } from '#web/shared/use-faults.ts'
import { readQuery, useQuery } from '#web/shared/use-query.ts'
import { resetPassword } from './auth-actions.ts'
import { BackToSignIn } from './back-to-sign-in.tsx'
import { useEntry } from './use-entry.ts'

export function ResetScreen() {
  const t = useT()
  const isCutShort = [useQuery('token'), useQuery('id')].includes('')
  const { enter, isEntering } = useEntry()
  const reset = useAction(resetPassword)
  const faults = useFaults()
  const checkPassword = usePasswordCheck()

  async function send(valueOf: (name: string) => string) {
    const password = valueOf('password')
    if (!faults.accept({ password: checkPassword(password) })) return
    if (await reset.run({ password, token: readQuery('token'), id: readQuery('id') })) enter()
  }

  return (
    <div data-screen="reset">
      {isCutShort || reset.error?.failure === 'tokenIssue' ? (
        <ExpiredLink action={mailResetLink} links={<BackToSignIn />} />
      ) : (
        <Panel
          icon={lockIcon}
          title={t('auth.resetTitle')}
          text={t('auth.resetText')}
          links={<BackToSignIn />}
        >
          <Form className={stack} onSend={send}>
            <PasswordField
              autoComplete="new-password"
              label={t('auth.newPassword')}
              {...faults.field('password')}
            />
            <ErrorNotice error={reset.error} />
            <Button type="submit" data-action="next" busy={reset.isPending || isEntering}>
              {t('auth.resetAction')}
            </Button>
          </Form>
        </Panel>
      )}
    </div>
  )
}
