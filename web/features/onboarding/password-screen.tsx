import { isApiError } from '#core/api/errors.ts'
import { api } from '#web/shared/api.ts'
import { Button } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { Field } from '#web/shared/field.tsx'
import { Form } from '#web/shared/form.tsx'
import { lockIcon } from '#web/shared/icon.tsx'
import { MuiTheme } from '#web/shared/mui-theme.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Panel, stack } from '#web/shared/panel.tsx'
import { PasswordField, usePasswordCheck } from '#web/shared/password-field.tsx'
import { createAction, useAction } from '#web/shared/ui-slice.ts'
import { useFaults } from '#web/shared/use-faults.ts'
import { visitorId } from '#web/shared/visitor-id.ts'

const setFirstPassword = createAction('onboarding/setFirstPassword', async (password: string) => {
  try {
    await api('POST /auth/password/edit', { password, client_id: visitorId() })
    return 'saved'
  } catch (error) {
    // Another tab has set one. The account then says so, and this screen is passed over.
    if (isApiError(error, 'operationLocked')) return 'setElsewhere'
    throw error
  }
})

interface Props {
  email: string
  onDone(): void
  onError(reason: string): void
}

export default function PasswordScreen({ email, onDone, onError }: Props) {
  const t = useT()
  const faults = useFaults()
  const checkPassword = usePasswordCheck()
  const saving = useAction(setFirstPassword)

  async function send(valueOf: (name: string) => string) {
    const password = valueOf('password')
    if (!faults.accept({ password: checkPassword(password) })) return onError('invalid')
    if (await saving.run(password)) onDone()
    else onError('notSaved')
  }

  return (
    <MuiTheme>
      <Panel icon={lockIcon} title={t('onboarding.passwordHeading')} text={t('onboarding.passwordText')}>
        <Form className={stack} onSend={send}>
          <Field
            label={t('onboarding.emailLabel')}
            name="username"
            autoComplete="username"
            value={email}
            readOnly
          />
          <PasswordField autoComplete="new-password" {...faults.field('password')} />
          <ErrorNotice error={saving.error} />
          <Button type="submit" data-action="next" busy={saving.isPending}>
            {t('onboarding.passwordSubmit')}
          </Button>
        </Form>
      </Panel>
    </MuiTheme>
  )
}
