import { AccountScreen } from '#web/features/account/account-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <AccountScreen />
    </SitePage>
  )
}
