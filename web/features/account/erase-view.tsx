import { useState } from 'react'
import type { Profile } from '#core/api/account-routes.ts'
import { PasswordFailure } from '#web/shared/auth/password-failure.tsx'
import { Button } from '#web/shared/button.tsx'
import { Form } from '#web/shared/form.tsx'
import { checkIcon } from '#web/shared/icon.tsx'
import { Notice } from '#web/shared/notice.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Panel, stack } from '#web/shared/panel.tsx'
import { PasswordField } from '#web/shared/password-field.tsx'
import { useAction } from '#web/shared/ui-slice.ts'
import { useFaults } from '#web/shared/use-faults.ts'
import { BackLink } from './back-link.tsx'
import { eraseAccount } from './privacy-actions.ts'
import styles from './account.module.css'

const binIcon = 'M4.5 7h15M10 4h4M6.5 7l.8 11.2a2 2 0 0 0 2 1.8h5.4a2 2 0 0 0 2-1.8L17.5 7M10 11v5M14 11v5'

export function EraseView({ user }: { user: Profile }) {
  const t = useT()
  const erase = useAction(eraseAccount)
  const faults = useFaults()
  const [isErased, setErased] = useState(false)

  async function send(valueOf: (name: string) => string) {
    const password = user.has_password ? valueOf('password') : undefined
    const fault = password === '' ? t('auth.passwordMissing') : undefined
    if (!faults.accept({ password: fault }) || !(await erase.run(password))) return
    setErased(true)
    // Back would otherwise show the account from memory.
    addEventListener('hashchange', () => location.reload())
  }

  const kept = <Notice title={t('privacy.keptTitle')} text={t('privacy.keptText')} />
  if (isErased) {
    return (
      <Panel takesFocus icon={checkIcon} title={t('privacy.erasedTitle')} text={t('privacy.erasedText')}>
        {kept}
      </Panel>
    )
  }
  return (
    <Panel
      takesFocus
      icon={binIcon}
      title={t('privacy.eraseTitle')}
      text={t('privacy.eraseText')}
      links={<BackLink />}
    >
      <Form className={stack} onSend={send}>
        {user.subscriptions.some(({ status }) => status === 'active') && (
          <Notice tone="warning" title={t('privacy.planEndsTitle')} text={t('privacy.planEndsText')} />
        )}
        {kept}
        {user.has_password && <PasswordField autoComplete="current-password" {...faults.field('password')} />}
        <PasswordFailure error={erase.error} />
        <Button type="submit" className={styles.danger} data-action="erase" busy={erase.isPending}>
          {t('privacy.eraseAction')}
        </Button>
      </Form>
    </Panel>
  )
}
