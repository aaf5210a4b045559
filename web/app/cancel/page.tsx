import { CancelScreen } from '#web/features/account/cancel-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <CancelScreen />
    </SitePage>
  )
}
