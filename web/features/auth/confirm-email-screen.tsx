'use client'

import { useState } from 'react'
import { api } from '#web/shared/api.ts'
import { PasswordFailure } from '#web/shared/auth/password-failure.tsx'
import { Button, ButtonLink } from '#web/shared/button.tsx'
import { Form } from '#web/shared/form.tsx'
import { checkIcon, clockIcon, mailIcon } from '#web/shared/icon.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { Panel, stack } from '#web/shared/panel.tsx'
import { PasswordField } from '#web/shared/password-field.tsx'
import { createAction, useAction } from '#web/shared/ui-slice.ts'
import { useFaults } from '#web/shared/use-faults.ts'
import { readQuery, useQuery } from '#web/shared/use-query.ts'

const confirmEmail = createAction('auth/confirmEmail', (password: string) =>
  api('POST /profile/email/confirm', { token: readQuery('token'), password }),
)

function Confirmation() {
  const t = useT()
  const { href } = usePage()
  const token = useQuery('token')
  const confirm = useAction(confirmEmail)
  const faults = useFaults()
  const [email, setEmail] = useState<string>()

  async function send(valueOf: (name: string) => string) {
    const password = valueOf('password')
    if (!faults.accept({ password: password ? undefined : t('auth.passwordMissing') })) return
    setEmail((await confirm.run(password))?.email)
  }

  const toAccount = (
    <ButtonLink href={href('/account')} data-action="next">
      {t('account.openAccount')}
    </ButtonLink>
  )
  if (email) {
    return (
      <Panel
        takesFocus
        icon={checkIcon}
        title={t('privacy.confirmedTitle')}
        text={t('privacy.confirmedText', { email })}
      >
        {toAccount}
      </Panel>
    )
  }
  if (token === '' || confirm.error?.failure === 'tokenIssue') {
    return (
      <Panel takesFocus icon={clockIcon} title={t('auth.expiredTitle')} text={t('privacy.expiredText')}>
        {toAccount}
      </Panel>
    )
  }
  return (
    <Panel icon={mailIcon} title={t('privacy.confirmTitle')} text={t('privacy.confirmText')}>
      <Form className={stack} onSend={send}>
        <PasswordField autoComplete="current-password" {...faults.field('password')} />
        <PasswordFailure error={confirm.error} />
        <Button type="submit" data-action="next" busy={confirm.isPending}>
          {t('privacy.confirm')}
        </Button>
      </Form>
    </Panel>
  )
}

export const ConfirmEmailScreen = () => (
  <div data-screen="confirm-email">
    <Confirmation />
  </div>
)
