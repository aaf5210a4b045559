import { useEffect } from 'react'
import { flowPath, reportPath } from '#core/addresses.ts'
import { ButtonLink } from '#web/shared/button.tsx'
import { MessageScreen } from '#web/shared/message-screen.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { clearSavedProgress } from '#web/shared/saved-progress.ts'
import type { Delivery } from './send-result.ts'

/** Between a subscriber's last answer and their report. */
export function ReportWait({ funnelId, delivery }: { funnelId: string; delivery: Delivery | undefined }) {
  const t = useT()
  const { href } = usePage()
  useEffect(() => {
    if (delivery?.state === 'stored' || delivery?.state === 'refused') clearSavedProgress()
    if (delivery?.state === 'stored') location.replace(href(reportPath(delivery.reportId)))
  }, [delivery, href])

  const [heading, text, way] =
    delivery?.state === 'signedOut'
      ? ['signIn', 'signIn', { path: `/sign-in?next=${flowPath(funnelId)}`, label: t('shell.signIn') }]
      : delivery?.state === 'refused'
        ? ['refused', 'refused', { path: '/account', label: t('test.account') }]
        : ['scoring', delivery?.state === 'retrying' ? 'waiting' : 'scoring', undefined]
  return (
    <MessageScreen
      screen="scoring"
      symbol="📝"
      heading={t(`test.${heading}Heading`)}
      text={t(`test.${text}Text`)}
    >
      {way && <ButtonLink href={href(way.path)}>{way.label}</ButtonLink>}
    </MessageScreen>
  )
}
