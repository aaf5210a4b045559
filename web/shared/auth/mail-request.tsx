import { useState, type ComponentProps } from 'react'
import { normaliseEmail } from '#core/validation.ts'
import { Button } from '../button.tsx'
import { ErrorNotice } from '../error-notice.tsx'
import { Form } from '../form.tsx'
import { clockIcon } from '../icon.tsx'
import { usePage, useT } from '../page-context.tsx'
import { Panel, stack } from '../panel.tsx'
import { useAction } from '../ui-slice.ts'
import { useFaults } from '../use-faults.ts'
import { EmailField, useEmailCheck } from './email-field.tsx'
import type { MailAction } from './mail-actions.ts'
import { MailSent } from './mail-sent.tsx'

interface Props extends ComponentProps<typeof Panel> {
  action: MailAction
  sentTextKey?: string
}

/** Asks for an address, mails it a link, and says so. */
export function MailRequest({ action, sentTextKey, takesFocus, ...panel }: Props) {
  const t = useT()
  const { language } = usePage()
  const mail = useAction(action)
  const faults = useFaults()
  const checkEmail = useEmailCheck()
  const [sentTo, setSentTo] = useState<string>()

  async function send(valueOf: (name: string) => string) {
    const login = normaliseEmail(valueOf('email'))
    if (faults.accept({ email: checkEmail(login) }) && (await mail.run({ login, language }))) setSentTo(login)
  }

  if (sentTo)
    return <MailSent action={action} email={sentTo} textKey={sentTextKey} onBack={() => setSentTo('')} />
  return (
    <Panel {...panel} takesFocus={takesFocus || sentTo === ''}>
      <Form className={stack} onSend={send}>
        <EmailField {...faults.field('email')} />
        <ErrorNotice error={mail.error} />
        <Button type="submit" data-action="next" busy={mail.isPending}>
          {t('auth.sendLink')}
        </Button>
      </Form>
    </Panel>
  )
}

/** In place of a page whose mailed link is missing, used or too old. */
export function ExpiredLink(request: Pick<Props, 'action' | 'sentTextKey' | 'links'>) {
  const t = useT()
  return (
    <MailRequest
      takesFocus
      icon={clockIcon}
      title={t('auth.expiredTitle')}
      text={t('auth.expiredText')}
      {...request}
    />
  )
}
