import { ResetScreen } from '#web/features/auth/reset-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <ResetScreen />
    </SitePage>
  )
}
