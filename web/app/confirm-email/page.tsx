import { ConfirmEmailScreen } from '#web/features/auth/confirm-email-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <ConfirmEmailScreen />
    </SitePage>
  )
}
