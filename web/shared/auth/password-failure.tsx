import { ErrorNotice } from '../error-notice.tsx'
import type { Failure } from '../failure.ts'
import { Notice } from '../notice.tsx'
import { usePage, useT } from '../page-context.tsx'

/** For a form that asks for the password and no address, so only the password can be wrong. */
export function PasswordFailure({ error }: { error: Failure | undefined }) {
  const t = useT()
  const { href } = usePage()
  if (error?.failure !== 'invalidCredentials') return <ErrorNotice error={error} />
  return (
    <Notice role="alert" tone="error" title={t('account.wrongPassword')}>
      <a href={href('/recover')}>{t('errors.resetPassword')}</a>
    </Notice>
  )
}
