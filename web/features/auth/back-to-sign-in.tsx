import { usePage, useT } from '#web/shared/page-context.tsx'

export function BackToSignIn() {
  const t = useT()
  return <a href={usePage().href('/sign-in')}>{t('auth.backToSignIn')}</a>
}
