import { RecoverScreen } from '#web/features/auth/recover-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <RecoverScreen />
    </SitePage>
  )
}
