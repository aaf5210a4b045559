import type { Profile } from '#core/api/account-routes.ts'
import { normaliseEmail } from '#core/validation.ts'
import { useEmailCheck } from '#web/shared/auth/email-field.tsx'
import { Button } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { Field } from '#web/shared/field.tsx'
import { Form } from '#web/shared/form.tsx'
import { mailIcon } from '#web/shared/icon.tsx'
import { Notice } from '#web/shared/notice.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { Panel, stack } from '#web/shared/panel.tsx'
import { useAction } from '#web/shared/ui-slice.ts'
import { useFaults } from '#web/shared/use-faults.ts'
import { BackLink } from './back-link.tsx'
import type { TaskProps } from './outcome.ts'
import { requestNewEmail } from './privacy-actions.ts'

export function EmailView({ user, onDone }: TaskProps & { user: Profile }) {
  const t = useT()
  const { language } = usePage()
  const request = useAction(requestNewEmail)
  const faults = useFaults()
  const checkEmail = useEmailCheck()

  async function send(valueOf: (name: string) => string) {
    const email = normaliseEmail(valueOf('email'))
    const fault = email === user.email ? t('privacy.sameEmail') : checkEmail(email)
    if (faults.accept({ email: fault }) && (await request.run({ email, language }))) {
      await onDone({ tone: 'info', title: t('privacy.linkSent'), text: t('privacy.linkSentText', { email }) })
    }
  }

  return (
    <Panel
      takesFocus
      icon={mailIcon}
      title={t('privacy.changeEmail')}
      text={t(user.has_password ? 'privacy.changeEmailText' : 'privacy.passwordFirst', { email: user.email })}
      links={<BackLink />}
    >
      {user.has_password ? (
        <Form className={stack} onSend={send}>
          <Field
            type="email"
            autoComplete="email"
            label={t('privacy.newEmail')}
            required
            inputProps={{ autoCapitalize: 'none', spellCheck: false }}
            {...faults.field('email')}
          />
          {request.error?.failure === 'accountExists' ? (
            <Notice
              role="alert"
              tone="error"
              title={t('privacy.emailTaken')}
              text={t('privacy.emailTakenText')}
            />
          ) : (
            <ErrorNotice error={request.error} />
          )}
          <Button type="submit" data-action="next" busy={request.isPending}>
            {t('auth.sendLink')}
          </Button>
        </Form>
      ) : (
        <Button data-action="next" onClick={() => location.replace('#password')}>
          {t('account.setPassword')}
        </Button>
      )}
    </Panel>
  )
}
