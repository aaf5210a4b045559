import type { Profile } from '#core/api/account-routes.ts'
import { PasswordFailure } from '#web/shared/auth/password-failure.tsx'
import { Button } from '#web/shared/button.tsx'
import { Form } from '#web/shared/form.tsx'
import { lockIcon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Panel, stack } from '#web/shared/panel.tsx'
import { PasswordField, usePasswordCheck } from '#web/shared/password-field.tsx'
import { useAction } from '#web/shared/ui-slice.ts'
import { useFaults } from '#web/shared/use-faults.ts'
import { savePassword } from './account-actions.ts'
import { BackLink } from './back-link.tsx'
import type { TaskProps } from './outcome.ts'

export function PasswordView({ user, onDone }: TaskProps & { user: Profile }) {
  const t = useT()
  const save = useAction(savePassword)
  const faults = useFaults()
  const checkPassword = usePasswordCheck()
  const title = user.has_password ? 'account.changePassword' : 'account.setPassword'

  async function send(valueOf: (name: string) => string) {
    const current = user.has_password ? valueOf('current-password') : undefined
    const password = valueOf('password')
    const found = {
      'current-password': current === '' ? t('auth.passwordMissing') : undefined,
      password: checkPassword(password),
    }
    if (faults.accept(found) && (await save.run({ current, password }))) {
      await onDone({ tone: 'success', title: t('account.passwordSaved') })
    }
  }

  return (
    <Panel takesFocus icon={lockIcon} title={t(title)} text={t(`${title}Text`)} links={<BackLink />}>
      <Form className={stack} onSend={send}>
        <input hidden readOnly autoComplete="username" value={user.email} />
        {user.has_password && (
          <PasswordField
            autoComplete="current-password"
            label={t('account.currentPassword')}
            {...faults.field('current-password')}
          />
        )}
        <PasswordField
          autoComplete="new-password"
          label={t('auth.newPassword')}
          {...faults.field('password')}
        />
        <PasswordFailure error={save.error} />
        <Button type="submit" data-action="next" busy={save.isPending}>
          {t('account.savePassword')}
        </Button>
      </Form>
    </Panel>
  )
}
