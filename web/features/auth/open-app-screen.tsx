'use client'

import { AppLinks } from '#web/shared/app-links.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { Panel } from '#web/shared/panel.tsx'
import { useQuery } from '#web/shared/use-query.ts'

const phoneIcon = 'M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2'

/** Where the app's link lands when the app is not installed. It leaves the token for the app. */
export function OpenAppScreen() {
  const t = useT()
  const { href } = usePage()
  const token = useQuery('token')
  const onward = token ? `/link?token=${encodeURIComponent(token)}` : '/account'
  return (
    <div data-screen="open-app">
      <Panel
        icon={phoneIcon}
        title={t('app.getTitle')}
        text={t('app.getText')}
        links={<a href={href(onward)}>{t('app.stayInBrowser')}</a>}
      >
        <AppLinks isSignedIn={false} />
      </Panel>
    </div>
  )
}
