'use client'

import { flowPath } from '#core/addresses.ts'
import { ButtonLink } from '#web/shared/button.tsx'
import { MessageScreen } from '#web/shared/message-screen.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'

export function NotFound() {
  const t = useT()
  const { href } = usePage()
  return (
    <MessageScreen
      screen="not-found"
      symbol="🧭"
      heading={t('shell.notFoundHeading')}
      text={t('shell.notFoundText')}
    >
      <ButtonLink href={href(flowPath('default'))}>{t('shell.takeQuiz')}</ButtonLink>
    </MessageScreen>
  )
}
