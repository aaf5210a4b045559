import type { ReactNode } from 'react'
import { toFailure, type FailureKind } from './failure.ts'
import { Notice } from './notice.tsx'
import { usePage, useT } from './page-context.tsx'

const signIn = { path: '/sign-in', label: 'errors.signIn' }

/** Where trying again cannot help, the page that can. */
const waysOut: Partial<Record<FailureKind, { path: string; label: string }>> = {
  invalidCredentials: { path: '/recover', label: 'errors.resetPassword' },
  tokenIssue: signIn,
  userNotFound: signIn,
  sessionIssue: signIn,
  accountExists: signIn,
  accountNotFound: { path: '/flow/default', label: 'errors.takeQuiz' },
  alreadyPurchased: { path: '/account', label: 'errors.openAccount' },
}

interface Props {
  /** Whatever `api()` threw, or a `Failure`. Nothing shows while it is undefined. */
  error: unknown
  /** Leave it out beside a form, whose own button tries again. */
  onRetry?: () => void
  /** A link or a button, in place of the usual way forward. */
  children?: ReactNode
}

/** A message and a way forward for every server code, for being offline, and for anything else. */
export function ErrorNotice({ error, onRetry, children }: Props) {
  const t = useT()
  const { href, brand } = usePage()
  if (!error) return null

  const { failure, retryAfterSeconds } = toFailure(error)
  const wayOut = waysOut[failure]
  const text =
    failure === 'throttled' && retryAfterSeconds
      ? t('errors.throttledFor', { count: Math.ceil(retryAfterSeconds / 60) })
      : t(`errors.${failure}Text`)

  return (
    <Notice role="alert" tone="error" data-error={failure} title={t(`errors.${failure}`)} text={text}>
      {children ||
        (wayOut ? (
          <a href={href(wayOut.path)}>{t(wayOut.label)}</a>
        ) : onRetry ? (
          <button type="button" onClick={() => onRetry()}>
            {t('errors.retry')}
          </button>
        ) : (
          failure !== 'offline' && <a href={`mailto:${brand.supportEmail}`}>{t('errors.contactSupport')}</a>
        ))}
    </Notice>
  )
}
