'use client'

import { mailResetLink } from '#web/shared/auth/mail-actions.ts'
import { MailRequest } from '#web/shared/auth/mail-request.tsx'
import { lockIcon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { BackToSignIn } from './back-to-sign-in.tsx'

export function RecoverScreen() {
  const t = useT()
  return (
    <div data-screen="recover">
      <MailRequest
        action={mailResetLink}
        icon={lockIcon}
        title={t('auth.recoverTitle')}
        text={t('auth.recoverText')}
        links={<BackToSignIn />}
      />
    </div>
  )
}
