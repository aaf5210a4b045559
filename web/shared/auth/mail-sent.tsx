import { useState } from 'react'
import { Button } from '../button.tsx'
import { ErrorNotice } from '../error-notice.tsx'
import { mailIcon } from '../icon.tsx'
import { Notice } from '../notice.tsx'
import { usePage, useT } from '../page-context.tsx'
import { Panel } from '../panel.tsx'
import { useAction } from '../ui-slice.ts'
import type { MailAction } from './mail-actions.ts'

interface Props {
  action: MailAction
  email: string
  /** The key of a string that takes `{{email}}`. */
  textKey?: string
  onBack(): void
}

export function MailSent({ action, email, textKey = 'auth.sentText', onBack }: Props) {
  const t = useT()
  const { language } = usePage()
  const mail = useAction(action)
  const [wasResent, setResent] = useState(false)

  async function resend() {
    setResent(false)
    setResent(Boolean(await mail.run({ login: email, language })))
  }

  return (
    <Panel
      takesFocus
      icon={mailIcon}
      title={t('auth.sentTitle')}
      text={t(textKey, { email })}
      links={
        <button type="button" data-action="back" onClick={onBack}>
          {t('auth.otherEmail')}
        </button>
      }
    >
      <Notice
        role="status"
        tone={wasResent ? 'success' : 'info'}
        title={wasResent ? t('auth.sentAgain') : undefined}
        text={t('auth.sentHint')}
      />
      <ErrorNotice error={mail.error} />
      <Button variant="secondary" busy={mail.isPending} onClick={resend}>
        {t('auth.sendAgain')}
      </Button>
    </Panel>
  )
}
