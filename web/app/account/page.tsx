import { AccountPage } from '#web/screens/account-page.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <AccountPage />
    </SitePage>
  )
}
